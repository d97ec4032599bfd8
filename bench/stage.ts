import type { Guild } from '../test/loopback/guild.ts';
import type { Member } from '../test/loopback/member.ts';
import { draftOf } from '../test/loopback/message.ts';
import type { Rig } from './rig.ts';
import type { Line, Scenario } from './scenario.ts';
import { settledCpuMs } from './usage.ts';

const FLOOR_BUTTON = { type: 1, components: [{ type: 2, style: 1, label: 'Press', custom_id: 'press' }] };

/** A scenario being played against one bot, in a new server. */
export class Stage {
  readonly guild: Guild;
  readonly #cast = new Map<string, Member>();
  #played = 0;

  private constructor(
    readonly rig: Rig,
    private readonly scenario: Scenario,
  ) {
    this.guild = rig.discord.addGuild();
  }

  static async set(rig: Rig, scenario: Scenario): Promise<Stage> {
    const stage = new Stage(rig, scenario);
    for (const line of scenario.setUp ?? []) await stage.#play(line);
    return stage;
  }

  /** Plays the timed line `count` times, one after another. Resolves to the CPU that each took on average. */
  async cpuMsEach(count: number): Promise<number> {
    const { rig, scenario } = this;
    let total = -(await settledCpuMs(rig.pid));
    for (let done = 0; done < count; done++) {
      const i = this.#played++;
      const untimed = scenario.between?.(i) ?? [];
      if (untimed.length > 0) {
        total += await settledCpuMs(rig.pid);
        for (const line of untimed) await this.#play(line);
        total -= await settledCpuMs(rig.pid);
      }
      const line = typeof scenario.timed === 'string' ? scenario.timed : scenario.timed(i);
      const answer = await this.#play(line);
      if (rig.kind === 'castellan' && !scenario.shows.test(answer))
        throw new Error(`"${line}" was answered: ${answer}`);
    }
    return (total + (await settledCpuMs(rig.pid))) / count;
  }

  /** Resolves to the answer's text, once all that the line caused has been posted. */
  #play(line: Line): Promise<string> {
    const [, name = '', verb = '', rest = ''] = /^(.+?): (suggest |press |pick |)(.*)$/s.exec(line) ?? [];
    return this.rig.withLetters(() => this.#act(this.#member(name), verb.trim(), rest));
  }

  async #act(member: Member, verb: string, rest: string): Promise<string> {
    if (verb === 'suggest') return (await member.suggestions(rest)).join('\n');
    if (verb === 'press' || verb === 'pick') {
      if (this.rig.kind === 'castellan') return (await member[verb](rest).reply()).text;
      const panel = this.guild.general.post(draftOf({ content: 'Round 1', components: [FLOOR_BUTTON] }));
      return (await member.press('Press', panel).reply()).text;
    }
    const [name, text] =
      Object.entries(this.scenario.files ?? {}).find(([each]) => rest.includes(`file:${each}`)) ?? [];
    return (await member.run(rest, name && text ? { file: { name, data: Buffer.from(text) } } : {})).text;
  }

  #member(name: string): Member {
    const member =
      this.#cast.get(name) ?? (name === 'DM' ? this.guild.join(name, 'ManageGuild') : this.guild.join(name));
    this.#cast.set(name, member);
    return member;
  }
}
