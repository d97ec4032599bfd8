-- Discord ids are TEXT throughout, since JavaScript would round them as integers.

CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since buttons carry it
  server TEXT NOT NULL,
  scope TEXT NOT NULL, -- the server, category, channel or thread that it covers
  open_secret TEXT NOT NULL,
  hidden_secret TEXT NOT NULL,
  discard_at INTEGER, -- set while it is inactive: half imported, awaiting confirmation or half deleted
  absent_since INTEGER -- set while the bot is not in the server
) STRICT;
CREATE UNIQUE INDEX scopes ON campaigns (server, scope) WHERE discard_at IS NULL;

-- Everything that a campaign is now: characters, fights, the clock.
CREATE TABLE records (
  campaign INTEGER NOT NULL,
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  card TEXT NOT NULL, -- JSON: enough to find the record by without reading it
  body TEXT NOT NULL, -- JSON
  UNIQUE (campaign, kind, id)
) STRICT;
CREATE INDEX screens ON records (card ->> 'screen') WHERE kind = 'charter';
CREATE INDEX alarms ON records (card ->> 'at') WHERE kind = 'alarm';

-- Everything that happened, kept for good.
CREATE TABLE journal (
  campaign INTEGER NOT NULL,
  number INTEGER NOT NULL, -- also the dice counter
  request TEXT UNIQUE, -- the interaction, so that one delivered twice applies once
  undone INTEGER NOT NULL DEFAULT 0,
  body TEXT NOT NULL, -- JSON: who, where, the input, the dice and the events
  UNIQUE (campaign, number)
) STRICT;

-- What the latest entries changed, for undo.
CREATE TABLE revisions (
  campaign INTEGER NOT NULL,
  number INTEGER NOT NULL,
  footprint TEXT NOT NULL, -- JSON: the channel, and the records written and relied on
  earlier TEXT NOT NULL, -- JSON: the written records as they were before
  UNIQUE (campaign, number)
) STRICT;

-- Messages owed, oldest first. It is nearly always empty, so it has no index.
CREATE TABLE outbox (
  nonce TEXT NOT NULL,
  campaign INTEGER NOT NULL,
  number INTEGER, -- the entry that owes it
  channel TEXT NOT NULL,
  panel TEXT, -- the command that draws it, if it is a panel
  fresh INTEGER NOT NULL, -- a panel is posted anew, not edited
  message TEXT -- JSON, unless it is a panel that is not yet drawn
) STRICT;

-- Where each panel was last posted.
CREATE TABLE panels (
  campaign INTEGER NOT NULL,
  channel TEXT NOT NULL,
  panel TEXT NOT NULL,
  message TEXT NOT NULL,
  PRIMARY KEY (campaign, channel, panel)
) STRICT, WITHOUT ROWID;

-- What the process remembers about itself.
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
