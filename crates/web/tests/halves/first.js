import { loadHalf } from "../support/half.js";

await loadHalf(0);
