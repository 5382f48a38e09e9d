package language_test

import (
	"strings"
	"testing"
)

type mistake struct{ text, want string }

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf(" got %v\nwant only %s", err, want)
	}
}

func TestEachSlipIsOneProblemWithItsColumnAndAFix(t *testing.T) {
	for _, m := range []mistake{
		{"do = ['add n 1',\n 'add n alarn']", `a.toml:6: column 9: unknown name "alarn"; did you mean alarm?`},
		{"if = '''\nn > 1 and\n  alarn > 1'''", `a.toml:7: column 3: unknown name "alarn"`},
		{`do = ["say \"Hi\" {alarn}"]`, `a.toml:5: column 1: unknown name "alarn" (at character 11`},
		{"do = [\n'say a',\n  { iff = '1 > 0' }]", `a.toml:7: column 5: unknown key "iff"; did you mean if?`},
		{"iff = 'n > 0'", `a.toml:5: column 1: unknown key "iff"`},
		{"if = 'alarm-1 > 0'", `column 7: unknown name "alarm-1"; a minus needs its spaces`},
		{"if = 'alarm = 1'", `column 13: "=" does not fit here; write == to compare`},
		{"if = 'alarm'", "is a number, not a condition; compare it"},
		{"if = 'alarm => 1'", "write >="},
		{"if = '1 < n < 3'", "compare two things at a time"},
		{"if = 'n > 1.5'", "numbers are whole"},
		{"each = 'areas with depleted'", "write where"},
		{"each = 'areas where owner == red'", "an area has amount, base"},
		{"pick = 'areas'\nprefer = 'fewest limit'", "start with most or least"},
		{"do = 'Discard two cards.'", "start an instruction with say"},
		{"do = 'add n 1, say a'", "give each effect its own quotes"},
		{"do = 'add points 1'", "write add-points VALUE"},
		{"do = 'place 2 raider at isle.1'", "write raider*2"},
		{"[triggers]\non = 'card'", "write [triggers.NAME] above it"},
		{"pick = 'areas'\nif = 'full'\nelse = 'say {it}'", "put the if and the else in a step within do"},
		{"pick = 'invaders'\nprefer = 'most count(units where owner == it)'", "name the side with as"},
		{"if = 'd6 > 3'", "write roll(d6)"},
		{"if = 'gold > 3'", "add [counters.gold]"},
		{"if = ['n > 1', 'n < 3']", "join conditions with and"},
		{"if = 'areas where depleted'", "write count(areas where depleted) > 0"},
		{"if = 'cave > 1'", "write level(cave)"},
		{"if = 'holder == player'", "nothing here has holder"},
		{"each = 'areas where roll(d6) > 3'", "roll cannot be used in where"},
		{"let = { alarm = '1' }", `column 9: "alarm" is already a counter`},
		{"do = 'say {self}'", "self could be nobody here"},
		{"do = 'add n 1 at player'", "a side has no n"},
		{"do = 'add 1 to n'", "the counter comes first"},
		{"do = 'set n to 1'", "write the value straight after the counter"},
		{"do = 'subtract n 1'", "write add COUNTER -1"},
		{"do = 'n = 1'", "write add n VALUE"},
		{"do = 'roll 2d6'", "use the dice in a value"},
		{"do = 'end lost'", "add [endings.lost]"},
		{"do = [{ say = 'Hello' }]", `write do = ["say …"]`},
		{"do = [{ do = 'say a', Do = 'say b' }]", "do is given twice"},
		{"[orders.idle]\ndo = ['add nn 1']", `a.toml:6: column 12: unknown counter "nn"`},
		{
			"[counters.m]\nper = ['area', 'invaders']",
			`a.toml:6: column 17: unknown owner "invaders"; did you mean invader?`,
		},
		{"[areas]\nwoods = {}", "a.toml:5: column 2: [areas] is a map for a pack with no factions"},
		{"[orders]\nattack-paths = false", "a.toml:6: column 1: orders.attack-paths is dropped here, but the built-in"},
		{
			"[orders.research-roll]\nwith = ['n2']",
			"a.toml:6: column 1: the built-in orders.research calls research-roll with no",
		},
		{"do = 'order attack'", `a.toml:5: column 1: attack needs an invader to carry it out; add each =`},
		{"if = 'turn > 3'", "write round, which counts turns"},
		{"[counters.m]\nstart = 'n + 1'", `set the counter in a trigger that has on = "setup"`},
		{"[counters.m]\nstart = '3'", "write one, without quotes"},
		{"if = 'n > 1'\nelse if = 'n > 0'", "put the second test within the first"},
		{"do = 'say a'\ndo = 'say b'", "a step has one if, do and else"},
		{"each = 'areas'\nas = 'spot'\ndo = 'order b'\n[orders.b]\ndo = 'say {spot}'", `with = ["spot"]`},
		{
			"each = 'red'\ndo = 'order build-on-planet'",
			"a.toml:6: column 1: build-on-planet cannot be carried out from here",
		},
	} {
		_, err := onTiny(t, "[counters]\nalarm = {}\nn = {}\n[turn]\n"+m.text)
		wantError(t, err, m.want)
	}
}

func TestAPackWithNoBoardIsToldWhatItLacks(t *testing.T) {
	const turn = "turn.do = 'say Go.'\n"
	for _, m := range []mistake{
		{"", "the pack has no [turn] and no factions"},
		{"areas.woods = {}", "the pack has no [turn] and no factions"},
		{"triggers.a = { on = 'round', do = 'say Go.' }", "the pack has no [turn] and no factions"},
		{turn + "deck.cards.a.do = 'say A.'", "pack.toml:2: [deck] is for a pack with factions and planets"},
		{turn + "game.target = 5", "pack.toml:2: a pack with no planets scores no points"},
		{turn + "modifiers.a = { side = 'player', attack=1}", "is for battles and lines"},
		{turn + "counters.a.per = 'area'", "add [areas]"},
		{"turn.do = 'say {points}'", "points is for a pack with factions and planets"},
		{"turn.each = 'invaders'", "this pack has no invaders"},
	} {
		_, err := alone(m.text)
		wantError(t, err, m.want)
	}
}
