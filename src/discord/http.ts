import { STATUS_CODES } from 'node:http';
import {
  DefaultRestOptions,
  DefaultUserAgent,
  type REST,
  type RESTOptions,
  type ResponseLike,
  type RouteLike,
} from 'discord.js';
import { type Dispatcher, Pool, util } from 'undici';

const { timeout, version } = DefaultRestOptions;
const JSON_HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];

interface Received {
  readonly status: number;
  readonly headers: Buffer[];
  readonly chunks: Buffer[];
}

const isOk = ({ status }: Received): boolean => status >= 200 && status < 300;

/**
 * The connection to Discord's REST API. discord.js's own last step parses the URL and builds a stream and a
 * `Headers` for every request, which costs more than most commands' rules do.
 */
export class Http {
  /** For the discord.js client, which still keeps the rate limits, retries and raises the errors. */
  readonly options: Pick<RESTOptions, 'api' | 'globalRequestsPerSecond' | 'makeRequest'>;
  readonly #pool: Pool;
  readonly #base: string;
  /** By path: a first try that failed, for discord.js to take as its own. */
  readonly #failed = new Map<string, Promise<Received>>();

  constructor(
    api: string = DefaultRestOptions.api,
    rate: number = DefaultRestOptions.globalRequestsPerSecond,
  ) {
    const { origin, pathname } = new URL(api);
    const root = pathname.replace(/\/$/, '');
    this.#pool = new Pool(origin, { headersTimeout: timeout, bodyTimeout: timeout });
    this.#base = `${root}/v${version}`;
    this.options = {
      api: origin + root,
      globalRequestsPerSecond: rate,
      makeRequest: (url, { method, headers, body }) => {
        const path = url.slice(origin.length);
        const tried = this.#failed.get(path);
        this.#failed.delete(path);
        const request = { path, method, headers, body } as Dispatcher.DispatchOptions;
        return (tried ?? this.#send(request)).then(responseOf);
      },
    };
  }

  /** As `rest.post`, for a route with no token and no rate-limit bucket. Only a failure needs discord.js. */
  async postUnqueued(rest: REST, route: RouteLike, body: object): Promise<void> {
    const path = this.#base + route;
    const tried = this.#send({ path, method: 'POST', headers: JSON_HEADERS, body: JSON.stringify(body) });
    if (await tried.then(isOk, () => false)) return;
    this.#failed.set(path, tried);
    await rest.post(route, { body, auth: false });
  }

  #send(request: Dispatcher.DispatchOptions): Promise<Received> {
    return new Promise((resolve, reject) => {
      let received: Received;
      this.#pool.dispatch(request, {
        onConnect() {},
        onError: reject,
        onHeaders(status, headers) {
          received = { status, headers, chunks: [] };
          return true;
        },
        onData: (chunk) => received.chunks.push(chunk) > 0,
        onComplete: () => resolve(received),
      });
    });
  }
}

function responseOf(received: Received): ResponseLike {
  const headers = util.parseHeaders(received.headers);
  // All that discord.js asks of headers.
  const lookUp: Pick<ResponseLike['headers'], 'get' | 'has'> = {
    get: (name) => headers[name.toLowerCase()]?.toString() ?? null,
    has: (name) => name.toLowerCase() in headers,
  };
  const bytes = (): Buffer => Buffer.concat(received.chunks);
  return {
    ok: isOk(received),
    status: received.status,
    statusText: STATUS_CODES[received.status] ?? '',
    headers: lookUp as ResponseLike['headers'],
    body: null,
    bodyUsed: false,
    arrayBuffer: async () => Uint8Array.from(bytes()).buffer,
    json: async () => JSON.parse(bytes().toString()),
    text: async () => bytes().toString(),
  };
}
