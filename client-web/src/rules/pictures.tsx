// The pictures in lessons.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { BoardSchema } from "@ladders/client/proto";
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { Die } from "../art/die";
import { CELL, centre } from "../art/geometry";
import { Icon } from "../art/icons";
import { OUTFITS, PieceArt, PieceIcon } from "../art/pieces";
import { Sign, type SignKind } from "../art/sign";
import { Spots } from "../art/spots";

interface SketchProps {
  features?: MessageInitShape<typeof BoardSchema>;
  /** The squares that the piece hops through; it is drawn on the last. */
  hops: number[];
  /** Where a faint copy of it is drawn. */
  ghost?: number;
  sign?: SignKind;
  /** The distances that it may choose from. */
  options?: number[];
}

/** A piece on a board of eight squares. */
export function Sketch({ features, hops, ghost, sign, options = [] }: SketchProps): JSX.Element {
  const board = { ...create(BoardSchema, features), columns: 4, rows: 2 };
  const piece = (square: number, outfit: number, opacity = 1): JSX.Element => {
    const { x, y } = centre(board, square);
    const looks = OUTFITS[outfit];
    return (
      <g transform={`translate(${x} ${y}) scale(.9)`} opacity={opacity}>
        {looks && <PieceArt {...looks} />}
      </g>
    );
  };
  const trail = hops.map((square, i) => {
    const previous = hops[i - 1] ?? square;
    const [from, to] = [centre(board, previous), centre(board, square)];
    const bend = square < previous ? CELL * 0.6 : -CELL * 0.6;
    return `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${to.y + (i && bend)} ${to.x} ${to.y}`;
  });
  const end = hops.at(-1) ?? 0;
  return (
    <BoardArt board={board} plain>
      <path class="trail" d={trail.join("")} />
      {ghost && piece(ghost, 0, 0.4)}
      {sign === "bump" && piece(0, 1)}
      {piece(end, 0)}
      <Spots
        board={board}
        spots={options.map((distance) => ({
          distance,
          lands: end + distance,
          ends: end + distance,
        }))}
      />
      {sign && <Sign sign={sign} at={centre(board, end)} />}
    </BoardArt>
  );
}

interface ThrowProps {
  dice: number;
  sides: number;
  face: number;
  /** Without one, what is earned is a piece. */
  sign?: SignKind;
}

/** Dice that all show one face, and the sign of what that earns. */
export function Throw({ dice, sides, face, sign }: ThrowProps): JSX.Element {
  return (
    <div class="throw">
      {Array.from({ length: dice }, () => (
        <Die face={face} sides={sides} />
      ))}
      <Icon name="next" />
      {sign ? (
        <svg class="art" viewBox="-45 -45 90 90" aria-hidden="true">
          <Sign sign={sign} />
        </svg>
      ) : (
        <PieceIcon {...OUTFITS[0]} />
      )}
    </div>
  );
}
