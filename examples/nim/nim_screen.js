// Nim's own screen: a row of stones. Choosing one takes it and all those after it.
export default function mount(root, { send }) {
  root.style.cssText = "display: flex; flex-wrap: wrap; justify-content: center; gap: 10px; padding: 24px 0";
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  return async function draw({ view, events, choices, language }) {
    if (events.length > 0 && !still.matches) {
      const taken = [...root.children].slice(view.stones);
      const lift = { opacity: 0, translate: "0 -30px" };
      await Promise.all(taken.map((stone) => stone.animate(lift, 300).finished));
    }
    const stones = Array.from({ length: view.stones }, (_, at) => {
      const count = view.stones - at;
      const command = choices.find(({ args }) => args[0] === count);
      const stone = document.createElement("button");
      stone.ariaLabel = `${language.startsWith("zh") ? "拿走" : "Take"} ${count}`;
      stone.textContent = command ? count : "";
      stone.disabled = !command;
      stone.onclick = () => send(command);
      stone.style.cssText = `width: 46px; height: 46px; border: 0; border-radius: 50%; font-weight: 700;
        color: #222; background: radial-gradient(at 35% 30%, #fff, ${command ? "#e0a030" : "#667"})`;
      return stone;
    });
    root.replaceChildren(...stones);
  };
}
