// The rest becomes one line, before a member's program.
const [dolbot_site, dolbot_edit, dolbot_ms] = process.argv.slice(-3).map(Number);
const dolbot_seen = new Set();
let dolbot_ticks = 0, dolbot_end = 0;
const dolbot_on = (site) => {
  if (!dolbot_site && !dolbot_seen.has(site)) dolbot_seen.add(site), process.stderr.write(`@${site};`);
  return site === dolbot_site;
};
const dolbot_tick = () => {
  if (++dolbot_ticks % 256 || dolbot_ticks < 2048) return;
  if (Date.now() < (dolbot_end ||= Date.now() + dolbot_ms)) return;
  process.stderr.write("dolbot-stop\n");
  process.exit(1);
};
