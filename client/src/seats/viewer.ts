import { view } from "../server.ts";

/** For choosing which controls to draw. The server is what enforces rights. */
export const isReferee = () => !view.value!.seat;

export const runsFigure = (name: string) => view.value!.seat?.figures.includes(name) ?? true;

export const mayAlsoSend = (command: string) => view.value!.seat?.grants.includes(command) ?? true;
