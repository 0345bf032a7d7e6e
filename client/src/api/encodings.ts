/** Text files that are not Unicode. The server guesses nothing, and the person chooses. */
import { signal } from "@preact/signals";
import { call, Refused } from "./requests.ts";

type Question = { file: File; choices: [string, string][]; answer: (encoding: string) => void };

/** Each choice is an encoding, with a sample of the file read in it. */
export const encodingQuestions = signal<Question[]>([]);

const chosen = new WeakMap<Blob, string>();

export const encodingOf = (file: Blob) => chosen.get(file) ?? "ask";

/** As `call`, for a file whose encoding may have to be asked for. */
export async function sendFile<T>(route: string, file: File, parameters = {}): Promise<T> {
  try {
    return await call<T>(route, file, { ...parameters, encoding: encodingOf(file) });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "choose_encoding")) throw error;
    const encoding = await new Promise<string>((answer) => {
      const question = { file, choices: error.choices, answer };
      encodingQuestions.value = [...encodingQuestions.value, question];
    });
    encodingQuestions.value = encodingQuestions.value.filter((each) => each.file !== file);
    if (!encoding) throw error;
    chosen.set(file, encoding);
    return sendFile(route, file, parameters);
  }
}
