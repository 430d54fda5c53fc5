// Appended to simcord's text.js, which draws "in 2 minutes" once. Only the text is replaced here:
// redrawing the message would swallow a click on one of its buttons.
const renderTimestampOnce = renderTimestamp;

renderTimestamp = (parent, token, options) => {
  const render = (into) =>
    renderTimestampOnce(into, token, { ...options, presentationTime: Date.now() });
  render(parent);
  if (token.style !== "R") return;
  const shown = parent.lastChild;
  const timer = setInterval(() => {
    if (!shown.isConnected) return clearInterval(timer);
    const fresh = document.createElement("span");
    render(fresh);
    if (shown.textContent !== fresh.textContent) shown.textContent = fresh.textContent;
  }, 500);
};
