import type { Look } from "../../../board/ground/looks.ts";
import type { Fixtures, Marker, Picture, Segment, StartingFigure } from "../../../api/types.ts";
import type { Square } from "../../../board/Terrain.tsx";
import { surface } from "../../../board/tokens.ts";
import {
  call,
  type Command,
  complain,
  encodingOf,
  notice,
  send,
  view,
} from "../../../api/server.ts";

/** The map that is being drawn on: the table's, or that of an `encounter`. */
export type Canvas = {
  encounter?: string;
  rows: string[] | null;
  segments: Segment[];
  markers: Marker[];
  picture: Picture | null;
  fixtures: Fixtures;
  look: Look;
  entry: Square | null;
  pawns: Omit<StartingFigure, "group">[];
};

export function tableCanvas(): Canvas {
  const { rows, figures } = surface();
  const pawns = figures.flatMap(({ at, presence, icon, calling, ...figure }) =>
    at && presence === "scene" ? [{ footprint: 1, ...figure, at, icon: icon || calling || "" }] : []
  );
  return { ...view.value!.overlay, rows, pawns };
}

export const sendTo = ({ encounter }: Canvas) => (command: Command) =>
  send(encounter ? { do: "encounter_map", encounter, changes: [command] } : command);

let queue: Promise<unknown> = Promise.resolve();

/** Posts to a route under `api/maps`, after whatever was sent before, and says if it worked. */
export function post({ encounter = "" }: Canvas, route: string, body: unknown, more = {}) {
  const sent = queue.then(() => {
    notice.value = null;
    return call(`api/maps/${route}`, body, { ...more, encounter }).then(() => true, complain);
  });
  queue = sent;
  return sent;
}

/** The files go end to end in one request, so that they become scenes all together or not at all. */
export function postLevels(canvas: Canvas, levels: { file: File; name: string }[], more = {}) {
  const listed = JSON.stringify(
    levels.map(({ file, name }) => ({ size: file.size, name, encoding: encodingOf(file) })),
  );
  return post(canvas, "import", new Blob(levels.map(({ file }) => file)), {
    ...more,
    files: listed,
  });
}
