import { Book } from "../manual/Book.tsx";

export const Rules = () => <Book />;
