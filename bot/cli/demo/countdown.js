// Appended to simcord's app.js, whose names it uses. That page words "in 30 minutes" once, as it
// draws a message. Here every such time counts down by the demo's clock, as on Discord.
{
  const UNITS = [["week", 604800], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  let told = null;
  let toldAt = 0;

  const demoTime = () => {
    if (told !== state.profile.presentationTime) {
      told = state.profile.presentationTime;
      toldAt = performance.now();
    }
    return Date.parse(told) + performance.now() - toldAt;
  };

  setInterval(() => {
    const now = demoTime();
    if (!Number.isFinite(now)) return;
    const words = new Intl.RelativeTimeFormat(state.profile.locale, { numeric: "auto" });
    for (const time of document.querySelectorAll("time[data-style=R][datetime]")) {
      const seconds = (Date.parse(time.dateTime) - now) / 1000;
      const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
      const text = words.format(Math.round(seconds / size), unit);
      if (time.textContent !== text) time.textContent = text;
    }
  }, 250);
}
