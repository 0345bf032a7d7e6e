export { EditAndRemove } from "./buttons.tsx";
