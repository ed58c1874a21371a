// A user's program. The test compiles it against the installed package, and runs it in a browser.
import { BotLevel, create, type Group, Phase, type Room, type Verdict } from "ladders-client";

export async function play(server: string): Promise<Verdict> {
  const room = await create({ server, preset: "tactics", seats: 2, turnSeconds: 0 });
  await room.send("addBot", { level: BotLevel.EASY });
  await room.start();
  for await (const { phase, rolled } of room.states()) {
    if (phase === Phase.FINISHED) break;
    if (room.myTurn) await (rolled ? room.choose(Math.max(...rolled.options)) : room.roll());
  }
  return room.verdict().finally(() => room.close());
}

export function mistakes(room: Room, group: Group): unknown[] {
  return [
    // @ts-expect-error A distance is a number.
    room.choose("7"),
    // @ts-expect-error The field is `paused`.
    room.send("pause", { stop: true }),
    // @ts-expect-error The client stirs by itself.
    room.send("stir"),
    // @ts-expect-error A state has `seats`.
    group.state.tables[0]?.players,
    // @ts-expect-error There is no such setting.
    create({ server: "", players: 2 }),
  ];
}
