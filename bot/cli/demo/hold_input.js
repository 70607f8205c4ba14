// Appended to simcord's app.js, whose names it uses. That page drops whatever the visitor sends
// while it is fetching suggestions or being resized. Here the input waits for the page instead.
{
  const INPUT = ["run_command", "click", "select", "modal_submit", "send_message"];
  const { admissionBlocked: busy, dispatch: sendNow } = actions;
  let holding = false;

  // One input at a time, so that a second Enter does not repeat a command.
  actions.admissionBlocked = () =>
    holding || Boolean(state.uncertainAction) || INPUT.includes(state.pendingAction?.kind);

  actions.dispatch = async (kind, ...details) => {
    if (!INPUT.includes(kind)) return sendNow(kind, ...details);
    if (actions.admissionBlocked()) return;
    const sender = state.viewerId;
    holding = true;
    while (busy() && !state.closed) await new Promise((resume) => setTimeout(resume, 20));
    holding = false;
    if (state.viewerId === sender) sendNow(kind, ...details);
    updateActionStatus();
  };
}
