package packs

import (
	"errors"
	"strings"
	"testing"

	"invader/internal/textfile"
)

// mistake is an overlay for the tiny pack, and the start of the one problem that it has.
type mistake struct{ text, want string }

// misshapen is the mistakes that a schema can see too.
var misshapen = []mistake{
	{"[game]\ntraget = 5", `a.toml:2: unknown key "traget"; did you mean target?`},
	{"\n\n[gaem]", `a.toml:3: unknown key "gaem"; did you mean game?`},
	{"[game]\ntarget = \"5\"", `a.toml:2: game.target must be a whole number from 0 to 999`},
	{"[game]\ntarget = 1000", `a.toml:2: game.target must be a whole number from 0 to 999`},
	{"[game]\ntarget = 2.5", `a.toml:2: game.target must be a whole number`},
	{"[game]\nshield = \"yes\"", `a.toml:2: game.shield must be true or false`},
	{"[game]\nname = 7", `a.toml:2: game.name must be text`},
	{"[game]\nname = \"\"", `a.toml:2: game.name must be 1 to 40 characters long`},
	{"game = 5", `a.toml:1: game must be a table`},
	{"[[deck.cards]]\norders = [\"red:build\"]", `a.toml:1: deck.cards cannot be a list of tables`},
	{"[factions]\ngreen = 5", `a.toml:2: factions.green must be a table`},
	{"[factions.red]\nproduction = \"cards\"", `a.toml:2: unknown value "cards"; did you mean card?`},
	{
		"[factions.red.research]\n4 = \"cave\"",
		`a.toml:2: factions.red.research.4 must be a table; write 4 = { KEY = VALUE }, ` +
			`where a key is raise, if, else, source`,
	},
	{
		"[factions.red.research]\nsource = \"guide\"",
		`a.toml:2: source does not go among the entries of factions.red.research; move it above`,
	},
	{"[red.research]", `a.toml:1: "red" does not go here; it belongs in [factions.red]`},
	{"[research.red]", `a.toml:1: "research" does not go here; it belongs in [factions.NAME.research]`},
	{"[game]\nline_limit = 3", `a.toml:2: "line_limit" does not go here; it belongs in [factions.NAME]`},
	{"target = 3", `a.toml:1: "target" does not go here; it belongs in [game]`},
	{"[game]\npoints = 3", `a.toml:2: unknown key "points"`},
	{"[game]\norders = 3", `a.toml:2: unknown key "orders"`},
	{"[planets.isle]\nfigures = 3", `a.toml:2: unknown key "figures"`},
	{"[factions.red.units.giant]\nattack = 3", `a.toml:2: unknown key "attack"`},
	{"[factions.red.units.giant]\nreplace = true", `a.toml:2: unknown key "replace"`},
	{"[factions.red.units.giant]\nbasic = \"giant\"",
		`a.toml:2: "basic" does not go here; it belongs in [factions.red]`},
	{"[planets.isle]\nlimit = 3", `a.toml:2: "limit" does not go here; it belongs in [planets.isle.areas.NAME]`},
	{"[deck]\nreplace = true", `a.toml:2: "replace" does not go here; it belongs in [deck.cards]`},
	{"[factions.red]\nstart = []", `a.toml:2: factions.red.start lists 0; list 1 to 15`},
	{"[factions.red]\nextra = [\"raider\", 2]", `a.toml:2: factions.red.extra must be text`},
	{
		"[combat.raider]\n1 = { attack = 1, health = 1, abilities = [\"clock\"] }",
		`a.toml:2: unknown value "clock"; did you mean cloak?`,
	},
	{"[words]\nplanit = { one = \"isle\" }", `a.toml:2: unknown word "planit"; did you mean planet?`},
	{"[rules]\nB9 = { note = \"x\" }", `a.toml:2: unknown rule "B9"`},
	{"[deck.cards]\nreplace = \"yes\"", `a.toml:2: deck.cards.replace must be true or false`},
}

var mistaken = []mistake{
	{"[game]\ntarget = 0", `a.toml:2: game.target must be a whole number from 1 to 999`},
	{
		"[factions.red.research]\n4 = { if = \"giant\", raise = \"cave\", else = \"camp\" }",
		`a.toml:2: column 13: "giant" is a kind of unit, not a condition; write available(giant)`,
	},
	{"[factions.red.research]\n2 = {}", `a.toml:2: factions.red.research.2.raise is missing; add it`},
	{"[game]\ntarget = 5\nTarget = 6", `a.toml:3: "target" and "Target" are the same name`},
	{"[planets]\nisle = {}\nISLE = {}", `a.toml:3: "isle" and "ISLE" are the same name`},
	{"[game]\nname = \"a\\u001b[2J\"", `a.toml:2: game.name holds a control character`},
	{"[game]\nname = \"a\\u202eb\"", `a.toml:2: game.name holds a control character`},
	{"[planets.\"a\\u001bb\"]", "a.toml:1: \"a\ufffdb\" cannot be a name"},
	{"[game]\ncombat_dice = \"six\"", `a.toml:2: "six" is not a roll`},
	{"[game]\nInvader_Colours = 2", `a.toml:2: invaders use more colours than the box has`},
	{"[player]\ncolour = \"red;x:url(a)\"", `a.toml:2: "red;x:url(a)" is not a colour`},
	{"[resources.ore]\nscores = true", `a.toml:1: fame and ore both score`},
	{"[resources.fame]\nscores = false", `pack.toml:11: no resource scores`},
	{"[planets]\nilse = false", `a.toml:2: unknown entry to drop "ilse"; did you mean isle?`},
	{"[planets]\nisle = false", `pack.toml:14: planets has 0 entries; give it at least 1`},
	{"[deck]\nletters = 2\ncards = { replace = true }", `a.toml:3: deck.cards has 0 entries; give it at least 1`},
	{
		"[factions.redd.research]\n1 = { raise = \"camp\" }",
		`a.toml:1: factions.redd is new, and lacks basic, units and buildings; did you mean red?`,
	},
	{
		"[factions.red.units.raidr]\nfigures = 9",
		`a.toml:1: factions.red.units.raidr is new, and lacks price; did you mean raider?`,
	},
	{"[factions.red]\nbasic = \"guard\"", `a.toml:2: unknown red unit "guard"; use raider or giant`},
	{"[factions.red]\nline_limit = 1", `a.toml:2: red's line holds 1, which is shorter than its starting force of 2`},
	{"[factions.red]\nstart = \"giant\"\nunits.giant.figures = 0",
		`a.toml:2: the box has no figure for red's starting line`},
	{
		"[factions.red]\nstart = [\"raider*99999999999999999999\"]",
		`a.toml:2: "raider*99999999999999999999" is not a number of units that fits`,
	},
	{"[factions.red]\ninvades = false", `pack.toml:18: a game needs a faction to play and another to invade`},
	{"[factions.blue]\nplayable = false", `pack.toml:18: a game needs a faction to play and another to invade`},
	{"[factions.red]\nproduction = \"card\"", `a.toml:2: red builds by the card, and cards bear no buildings`},
	{"[factions.red.units.ogre]\nfigures = 1\nprice = 1\ntable = \"raider\"", `a.toml:1: nothing can build ogre`},
	{"[factions.red.units.ogre]\nfigures = 1\nprice = 1\nplayer_only = true", `a.toml:1: ogre has no combat table`},
	{
		"[factions.red.units.guard]\nfigures = 0\nprice = 1\ntable = \"raider\"",
		`a.toml:1: blue already has a unit called guard`,
	},
	{
		"[factions.red.units.raider]\ntable = \"nothing\"\n[combat.nothing]\n1-2 = { attack = 1, health = 1 }",
		`a.toml:2: raider has a combat table of its own too`,
	},
	{"[factions.red.units.giant]\nroles = \"air, scout\"", `a.toml:2: "air,-scout" cannot be a role`},
	{"[factions.red.units.giant]\ncost = { oar = 1 }", `a.toml:2: unknown resource "oar"`},
	{
		"[factions.red.morphs]\nraider = { into = \"giant\" }\ngiant = { into = \"raider\" }",
		`a.toml:2: the morphs go round in a loop (raider to giant to raider)`,
	},
	{
		"[factions.red.morphs]\nraider = { into = [\"giant\", \"giant\", \"giant\"] }",
		`a.toml:2: there are 3 units to choose from and only 2 card letters`,
	},
	{"[factions.red.buildings.cave]\nstart = 2", `a.toml:2: cave starts above its top level`},
	{"[factions.red.buildings.cave]\nlevels.3 = { units = \"giant\" }", `a.toml:2: level "3" is out of sequence`},
	{"[factions.red.research]\n5 = { raise = \"camp\" }", `a.toml:2: d4 cannot roll "5"`},
	{
		"[factions.red.research]\n1-2 = { raise = \"camp\" }\n2-4 = { raise = \"cave\" }",
		`a.toml:3: rows 1-2 and 2-4 of red's research table overlap`,
	},
	{
		"[factions.red.research]\n4 = { raise = \"cave\" }\n3-4 = { raise = \"cave\" }",
		`a.toml:3: rows 4 and 3-4 of red's research table overlap`,
	},
	{
		"\n[factions.red.research]\nreplace = true\n2 = { raise = \"camp\" }",
		`a.toml:2: red's research table has no row for 1 and 3-4`,
	},
	{"[factions.red.research]\n4 = { raise = \"cvae\" }", `a.toml:2: unknown red building "cvae"`},
	{"[factions.red.research]\n4 = { if = { round = 2 }, raise = \"cave\" }", `a.toml:2: if and else go together`},
	{
		"[factions.red.research]\n4 = { if = {}, raise = \"cave\", else = \"camp\" }",
		`a.toml:2: a condition makes exactly one test`,
	},
	{
		"[factions.red.research]\n4 = { if = { building = \"cave\", level = 2 }, raise = \"cave\", else = \"camp\" }",
		`a.toml:2: cave never reaches level 2`,
	},
	{"[combat.raidr]\n1 = { attack = 9 }", `a.toml:1: unknown unit "raidr"; did you mean raider?`},
	{
		"[combat.raider]\n1 = { attack = 1, health = 1, for = \"giant\" }",
		`a.toml:2: only a support table's row can be for certain units`,
	},
	{"[combat.raider]\n1.attack = 5", `a.toml:2: a combat row needs both attack and health`},
	{
		"[support.giant]\n1-2 = { for = \"infantri\" }",
		`a.toml:2: unknown unit or role "infantri"; did you mean infantry?`,
	},
	{"[planets.isle.areas]\n2 = { limit = 1, only = \"none\" }", `a.toml:2: an area must admit some unit`},
	{"[galaxy]\npoints = 2", `a.toml:1: no galaxy of 1 planets with 2 points`},
	{"[deck.cards]\n4 = { orders = \"red attack\" }", `a.toml:2: "red-attack" is not an order`},
	{"[deck.cards]\n4 = { orders = \"red:atack\" }", `a.toml:2: unknown order "atack"; did you mean attack?`},
	{"[deck.cards]\n4 = { orders = [\"red:attack\", \"red:build\"] }", `a.toml:2: the card gives red two orders`},
	{
		"[deck.cards]\n4 = { orders = \"red:attack\", letter = \"C\" }",
		`a.toml:2: "C" is not one of the deck's letters; use A or B`,
	},
	{
		"[deck.cards]\n4 = { orders = \"red:attack\", buildings = \"A\" }",
		`a.toml:2: the card bears 1 building letter, and deck.buildings asks for 0; take them out`,
	},
	{"[deck.cards]\nreplace = true\n1 = { orders = \"blue:attack\" }", `a.toml:1: no card gives red an order`},
	{
		"[deck.cards]\n4 = { orders = \"red:attack, blue:build\" }",
		`a.toml:2: there are several orders in one pair of quotes`,
	},
	{
		"[deck.cards]\n4 = { orders = \"red:attack\", buildings = \"AB\" }",
		`a.toml:2: "AB" is not a building's letter; use A or B, each in its own quotes`,
	},
	{"[game]\n\ntarget =\n", `a.toml:3: expected value`},
	{"[game]\nname = \"open\ntarget = 5", `a.toml:2: strings cannot contain newlines`},
	{"[game]\ntarget = 5\n[game]", `a.toml:3: Key 'game' has already been defined (column 2)`},
	{"[game]\nname = “Tiny”", `a.toml:2: expected value but found '“' instead (column 8); use "straight quotes"`},
	{
		"[planets.île]",
		`a.toml:1: expected '.' or ']' to end table name, but got 'î' instead (column 10); put a name`,
	},
	{"[game]\nnotice = \"\"\"\na = [\n#\"\"\" # \"\ntraget = 1", `a.toml:5: unknown key "traget"`},
}

func TestEachMistakeIsOneProblemWithItsLineAndAFix(t *testing.T) {
	for _, m := range append(misshapen, mistaken...) {
		_, err := onTiny(t, m.text)
		if err == nil || !strings.HasPrefix(err.Error(), m.want) || strings.Contains(err.Error(), "\n") ||
			!strings.Contains(err.Error(), "; ") {
			t.Errorf("%s\n got %v\nwant %s", m.text, err, m.want)
		}
	}
}

func TestOneRunReportsEveryProblem(t *testing.T) {
	_, err := onTiny(t, "[game]\ntraget = 5\n[factions.red]\nline_limit = 1\nresearch.7 = { raise = \"camp\" }",
		"[deck.cards]\n9 = { orders = \"rad:build\" }")
	wantError(t, err, "a.toml:2: unknown key", "a.toml:4: red's line", "a.toml:5: d4 cannot",
		"b.toml:2: unknown faction")
	_, err = onTiny(t, "[game", "\n= 1")
	wantError(t, err, "a.toml:1: ", "b.toml:2: ")
}

func TestEachSlipOfSyntaxHasItsOwnFix(t *testing.T) {
	slips := []mistake{
		{`2–4 = { raise = "cave" }`, "write a run of totals as 2-4"},
		{`2 - 4 = { raise = "cave" }`, "write a run of totals as 2-4"},
		{`2,3 = { raise = "cave" }`, "write a run of totals as 2-4"},
		{`2..4 = { raise = "cave" }`, "write a run of totals as 2-4"},
		{`3+ = { raise = "cave" }`, "write a run of totals as 2-4"},
		{`1-2 = { raise = cave }`, `put text in "quotes"`},
		{`3: { raise: "cave" }`, "write = after a key"},
		{`3 = { raise = "cave" },`, "take the comma off"},
		{`3 = { raise = "cave" else = "camp" }`, "look for a missing comma"},
		{`replace = Yes`, "write true or false"},
		{`share = 90%`, "write the number without %"},
		{`// mine`, "start a comment with #"},
		{`3 = { raise = "cave }`, "close the quotes"},
	}
	text := "[factions.red.research]"
	for _, slip := range slips {
		text += "\n" + slip.text
	}
	_, err := onTiny(t, text)
	problems, _ := errors.AsType[textfile.Problems](err)
	if len(problems) != len(slips) {
		t.Fatalf("one run found %d of %d:\n%v", len(problems), len(slips), err)
	}
	for i, p := range problems {
		if p.Line != i+2 || !strings.HasPrefix(p.Fix, slips[i].want) {
			t.Errorf("%s\n got %v\nwant %s", slips[i].text, p, slips[i].want)
		}
	}
}

func TestAnOpenBracketIsOneProblem(t *testing.T) {
	_, err := onTiny(t,
		"[factions.red.research]\n1 = { raise = \"cave\"\n2 = { raise = \"cave\" }\n3 = { raise = \"cave\" }")
	if problems, _ := errors.AsType[textfile.Problems](err); len(problems) != 1 ||
		!strings.Contains(problems[0].Fix, "the one before") {
		t.Errorf("got %v", err)
	}
}
