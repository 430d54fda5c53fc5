// The rest becomes one line, before a member's program.
const dolbot_state = new Int32Array(new SharedArrayBuffer(4 << 16));
const dolbot_turns = new Float64Array(new SharedArrayBuffer(8 * DOLBOT_SITES));
const dolbot_waiting = new Int32Array(1 << 16);
const dolbot_at = (line) => (dolbot_state[0] = line);
const dolbot_enter = () => {
  const line = dolbot_state[0];
  if (!dolbot_waiting[line]++) dolbot_state[2 + dolbot_state[1]++] = line;
  return line;
};
const dolbot_leave = (line) => {
  if (!--dolbot_waiting[dolbot_at(line)]) dolbot_state[1]--;
};
new (require("worker_threads").Worker)(`(${() => {
  const [state, turns] = require("worker_threads").workerData;
  setInterval(() => {
    const lines = [...state.slice(2, 2 + state[1]), state[0]].join(" ");
    const held = Math.round(process.memoryUsage.rss() / 1024);
    require("fs").writeSync(2, `\ndolbot-sample ${held};${lines};${turns.join(" ")}\n`);
  }, 10);
}})()`, { eval: true, workerData: [dolbot_state, dolbot_turns] }).unref();
