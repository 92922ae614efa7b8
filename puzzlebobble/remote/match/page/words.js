// What is written around the tables. Names only ever go into textContent.

export function status(match, connected) {
  if (!connected || !match.session) return { text: match.session ? "Reconnecting…" : "Connecting…" };
  return match.plays ? news(match) : { ...news(match), button: "Join in" };
}

function news(match) {
  const { session, seats, seat } = match;
  if (session.bonus) {
    const { title, instructions, result } = session.bonus;
    return { text: { won: "You did it!", lost: "Missed it!", timeout: "Time's up!" }[result] ?? (instructions || title) };
  }
  const place = session.queue.findIndex((one) => one.user_id === match.you);
  if (place >= 0) {
    if (["title", "attract"].includes(session.screen)) return { text: `Here: ${session.queue.map((one) => one.name).join(", ")}`, button: "Start" };
    return session.queue[place].ready ? { text: `You are number ${place + 1} in the queue` } : { button: "Play again" };
  }
  const winner = [...seats].find(([, one]) => one.status === "won");
  const wins = winner && (winner[0] === seat ? "You win" : `${winner[1].name} wins`);
  const versus = session.mode === "versus";
  switch (session.screen) {
    case "title":
      return { text: "Waiting for a game" };
    case "pause":
      return { text: "Paused" };
    case "won":
      return { text: versus ? `${wins} the round!` : "Level clear!", button: seat && "Go on" };
    case "lost":
      return { text: versus ? "A draw" : "Frozen!", button: seat && "Go on" };
    case "game_over":
      return { text: versus ? `${wins} the match!` : "Game over", button: seat && (versus ? "Rematch" : "Go on") };
  }
  if (session.turn) return { text: session.turn === seat ? "Your turn" : `${seats.get(session.turn)?.name} to shoot` };
  const own = seats.get(seat);
  if (Number(own?.hurry)) return { text: "Hurry!" };
  if (own?.time) return { text: `${match.map?.stage.tip} (${own.time} s)` };
  return { text: own?.shots === "0" ? (match.map?.stage.level > 1 && match.map.stage.tip) || "Drag to aim, let go to fire. Tap to swap." : "" };
}

export function plates(match) {
  return [...match.seats].toSorted().map(([id, seat]) => {
    const incoming = seat.status === "playing" ? Number(seat.garbage) : 0;
    const rounds = "●".repeat(seat.wins).padEnd(match.session.rounds, "○");
    const standing = match.session.mode === "versus" ? rounds : `${Number(seat.score).toLocaleString()}  ${"♥".repeat(seat.lives)}`;
    return { own: id === match.seat, name: seat.name, line: incoming ? `${incoming} incoming!` : standing, alarm: incoming > 0 };
  });
}
