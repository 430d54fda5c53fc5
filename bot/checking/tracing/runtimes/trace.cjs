// What the probes in a JavaScript program call. It writes the log that log.py describes.
const Emitter = require("events");
const fs = require("fs");

const WIDTHS = [100, 20, 8, 8, 8, 8, 8, 8, 8, 8];
const last = new Map();
let [steps, written, cells, isBusy] = [0, 0, 0, false];
const runs = [];
let [skipped, isInGap] = [0, false];

const raw = (text) => `["raw",0,["${text}"]]`;

// Undefined for what is not data.
function show(value, depth) {
  cells--;
  if (value === undefined || (typeof value === "number" && !isFinite(value))) return raw(value);
  if (typeof value === "string") {
    const most = depth ? 40 : 1000;
    return JSON.stringify(value.length > most ? `${value.slice(0, most)}…` : value);
  }
  if (typeof value === "bigint") return String(value).length < 120 ? String(value) : raw("…");
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return String(value);
  if (value === fs || value instanceof Emitter || value.createInterface) return undefined;
  if (depth === WIDTHS.length || cells < 0) return raw("…");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return group("list", value.length, value, depth);
  if (value instanceof Set) return group("set", value.size, value, depth);
  if (value instanceof Map) return group("map", value.size, value, depth, true);
  const [fields, name] = [Object.entries(value), value.constructor?.name ?? "Object"];
  cells -= 10;
  return group(name === "Object" ? "map" : name, fields.length, fields, depth, true);
}

function group(kind, size, items, depth, arePairs) {
  const shown = [];
  for (const item of items) {
    if (shown.length === WIDTHS[depth] || cells < 0) break;
    shown.push((arePairs ? item : [item]).map((each) => show(each, depth + 1) ?? raw("…")));
  }
  return `["${kind}",${size},[${shown}]]`;
}

function write(text) {
  if (isBusy) return true;
  let data = Buffer.from(`\x1e${text}\n`);
  written += data.length;
  while (data.length) {
    try {
      data = data.subarray(fs.writeSync(2, data));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function cut() {
  write("X");
  process.exit(0);
}

function skips(key) {
  runs[key] = (runs[key] ?? 0) + 1;
  if (runs[key] <= FEW_RUNS || (steps <= 0.8 * MOST_STEPS && written <= 0.6 * MOST_BYTES)) return false;
  if (!isInGap) isInGap = write("X");
  if (++skipped > 4 * MOST_SKIPPED || written > MOST_BYTES) cut();
  return true;
}

function step(kinds, line, truth, variables) {
  if (isBusy || skips(3 * line + (truth ? 1 : 2))) return truth;
  const fields = [kinds[truth ? 0 : 1], line, fs.fstatSync(1).size];
  isBusy = true; // a getter of the program's has probes too
  for (const [name, read] of Object.entries(variables)) {
    cells = 600;
    try {
      const text = show(read(), 0);
      if (text) fields.push(last.get(name) === text ? name : `${name}=${text}`);
      if (text) last.set(name, text);
    } catch {} // it is not declared yet
  }
  isBusy = isInGap = false;
  write(fields.join("\t"));
  if (++steps >= MOST_STEPS || written > MOST_BYTES) cut();
  return truth;
}

globalThis.dolbot = {
  step,
  at: (line) => isBusy || skips(3 * line) || write(`@\t${line}`),
  enter: (name) => write(`>\t${name}`),
  leave: () => write("<"),
};
