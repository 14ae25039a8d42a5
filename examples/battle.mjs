// Asks a Fracas server to decide a battle, and prints the fight. It needs only Node.
//
//   FRACAS_KEY=$(fracas new-key) node examples/battle.mjs http://127.0.0.1:8470

const [server = "http://127.0.0.1:8470"] = process.argv.slice(2);

const response = await fetch(`${server}/api/battles`, {
  method: "POST",
  headers: { "X-Fracas-Key": process.env.FRACAS_KEY ?? "" },
  body: JSON.stringify({
    game: "party",
    // A player's own hero, as your database has it. Its other cells are those of a row in the pack.
    units: [{ id: "champion", like: "cinder", fixed_level: 6, attack: 60 }],
    options: { mode: "skirmish", first: "champion", second: "golem" },
    seed: 42,
    bots: ["smart", "smart"],
  }),
});
const battle = await response.json();
if (!response.ok) {
  console.error(battle.error.message);
  process.exit(1);
}

const name = (unit) => battle.view.fighters[unit].character;
for (const event of battle.events) {
  if (event.type === "action") console.log(`${name(event.unit)} uses ${event.ability}`);
  if (event.type === "damage") console.log(`  ${name(event.unit)} takes ${event.amount}`);
  if (event.type === "death") console.log(`  ${name(event.unit)} falls`);
}
const { winner } = battle.result;
console.log(winner === null ? "A draw." : `Side ${winner} wins in ${battle.length} rounds.`);
