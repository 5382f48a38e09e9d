package narrate_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/narrate"
	"invader/internal/script"
)

// play runs a script, with FILE standing for a pack's folder or an overlay. Among its commands, "> TEXT" is
// what the last one must have said aloud, "? TEXT" what it must have anywhere in its JSON, and "! TEXT" nowhere.
func play(t *testing.T, toml, lines string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "pack.toml")
	if err := os.WriteFile(file, []byte(toml), 0o666); err != nil {
		t.Fatal(err)
	}
	paths := strings.NewReplacer("pack=FILE", `pack="`+filepath.Dir(file)+`"`, "FILE", `"`+file+`"`)
	var s script.Session
	var said, all string
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		line = strings.TrimSpace(line)
		switch mark, text, _ := strings.Cut(line, " "); mark {
		case ">":
			if !strings.Contains(said, text) {
				t.Errorf("%q is not said in: %s", text, said)
			}
		case "?", "!":
			if strings.Contains(all, text) != (mark == "?") {
				t.Errorf("%s fails for: %s", line, all)
			}
		default:
			entries, err := s.Exec(paths.Replace(line))
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			var out strings.Builder
			encoder := json.NewEncoder(&out)
			encoder.SetEscapeHTML(false)
			if err := encoder.Encode(entries); err != nil {
				t.Fatal(err)
			}
			said, all = strings.Join(narrate.Aloud(entries), " | "), out.String()
		}
	}
}

const camp = `game = { name = "Camp", orders_per_round = 9 }
[areas]
hills = { links = ["woods"] }
woods = { links = ["town"], tags = ["cover"] }
town = {}
`

func TestCountersAreInstructions(t *testing.T) {
	play(t, camp+`
		[counters]
		raiders = { per = "area", max = 4 }
		alarm = { start = 2 }
		tally = { quiet = true }
		[turn]
		do = ["add raiders 1 at woods", "add tally 1", "add alarm 1", "add raiders 1 at woods", "add alarm -1",
			"say 100%d of {alarm}", "add raiders 0 at town"]`, `
		new pack=FILE seed=1
		> Camp, with seed 1. Set the alarm to 2.
		draw
		> Turn 1. Put 2 raiders in the Woods. 100%d of 2.
		draw
		> Put 2 raiders in the Woods, making 4.
		draw
		? The raiders in the Woods cannot go above 4.
		undo
		undo
		> Undone: Turn 2. Take 2 raiders from the Woods, leaving 2.
		! tally
		look
		> Raiders: 2 in the Woods. | Alarm: 2. | Tally: 1.`)
}

func TestWhyGivesCandidatesPreferencesAndValues(t *testing.T) {
	play(t, camp+`
		[counters]
		raiders = { per = "area" }
		[turn]
		rule = "Raids, page 4"
		do = [{ if = "round > 5", do = ["say Late."] }, { if = "sum(areas, raiders) < 1", do = ["order raid"] }]
		[orders.raid]
		pick = "areas"
		prefer = ["least raiders", "cover"]
		do = ["add raiders 1"]`, `
		new pack=FILE seed=1
		draw
		why 2
		> That is a step of orders.raid. Source: this pack's own.
		> The condition “sum(areas, raiders) < 1” holds: sum(areas, raiders) is 0.
		> candidates Hills, Woods and Town. The preference “least raiders” told none apart.
		> The preference “cover” decided it, for Woods.
		> Pick an area, preferring one with the fewest raiders, then one that is marked “cover”.
		> Put 1 raider in that area.
		! round > 5
		picks
		> The area for Raid: woods
		draw
		> Turn 2. Nothing happens on the table.
		why 1
		> turn (Raids, page 4) did nothing. The condition “round > 5” does not hold: round is 1.
		> Source: this pack's own.`)
}

func TestAHiddenCounterIsSecretUntilTheEnd(t *testing.T) {
	play(t, camp+`
		[counters]
		mines = { per = "area", hidden = true, start = 70 }
		[turn]
		do = [{ pick = "areas", let = { die = "roll(d20)" }, if = "die > 1", do = ["add mines die"] },
			{ each = "areas where mines > 70", if = "round > 5", do = ["say Never."] },
			{ if = "hills.mines > 70", do = ["say A rumble."] }]
		[endings]
		late = { if = "round > 1", result = "won", text = "Dawn {comes} at 100%" }`, `
		new pack=FILE seed=1
		! 70
		draw pick=hills roll=17
		> A rumble.
		! ills
		! 17
		! 87
		picks
		! ills
		! 17
		look
		! 87
		undo
		! 70
		redo
		regroup
		draw pick=town roll=1
		> You win. Dawn {comes} at 100% These were secret. Mines: 87 in the Hills`)
}

func TestCardsQuestionsTablesAndActions(t *testing.T) {
	play(t, camp+`
		[counters]
		coins = { start = 3 }
		[questions]
		lit = { text = "Is a beacon lit?" }
		[decks.raids.cards]
		spies = { if = "ask(lit)", do = ["roll weather"] }
		[tables.weather]
		dice = "d6"
		rows.1-6 = { do = ["say Rain."] }
		[actions.bribe]
		cost = { coins = 1 }
		do = ["shuffle raids"]
		[turn]
		do = ["draw raids"]`, `
		new pack=FILE seed=1
		draw
		> Raids card: Spies. Is a beacon lit? Answer yes or no.
		answer yes roll=4
		> Is a beacon lit? Yes. Rain.
		? It rolled 4 on d6, for the Weather table.
		picks
		> d6 on the Weather table: 4.
		undo
		> The open question is: Is a beacon lit?
		undo
		> Put Spies in the Raids deck.
		draw
		answer no
		> No. Nothing happens on the table.
		act bribe
		> Bribe. It costs 1 coin. Lower the coins to 2. The Raids deck is shuffled with its discards.
		end
		> undecided`)
}

func TestAHouseRuleIsToldAndCreditedAsOne(t *testing.T) {
	play(t, `
		[counters]
		siege = { per = "invader" }
		[triggers.dig-in]
		on = "regroup"
		pick = "zerg"
		do = ["add siege 1", "order build", "say {self} digs in.", "raise spire"]
		[orders.research-deplete]
		do = ["partly-deplete it"]
		[modifiers.dug-in]
		side = "invaders"
		if = "siege >= 1"
		health = 1
		[factions.zerg.research]
		7 = { do = ["raise spire", "order build"] }`, `
		new player=terran with=FILE seed=1
		regroup
		> | Dig in. Raise Zerg's siege to 1. | Zerg builds. Put
		> | Dig in. Zerg digs in. Raise Zerg's Spire to level
		? "rules":["triggers.dig-in","R1"],"source":"house"
		look
		> Dug in gives Zerg +1 health.
		rule R3
		> In this game, though, that is changed by orders.research-deplete: Partly deplete that area.
		> A house rule: orders.research-deplete.
		! Once is enough
		rule dig in
		> triggers.dig-in: At each regroup:
		> Source: a house rule
		card zerg:research roll=7
		? It rolled 7 on 2d6: Raise the Spire. Carry out “Build”. That row is a house rule.
		> | Zerg builds.`)
}

func TestABattleSaysWhatModifiersAdd(t *testing.T) {
	play(t, `modifiers.fury = { side = "zerg", attack = 2, health = -1 }`, `
		new player=terran with=FILE seed=1 planets=tarsonis,pridewater,braken home=tarsonis.1
		set area braken.1 zerg zergling
		attack braken.1
		> Fury gives Zerg +2 attack and -1 health. Count that in each skirmish.
		rule C3
		> modifiers.fury: For Zerg, add 2 to its attack and -1 to its health.
		> A house rule: modifiers.fury.`)
}
