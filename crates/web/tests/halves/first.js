import { loadHalf } from "../support/half.js";

await loadHalf({ isSlow: true });
