package tui

import (
	"strings"
	"testing"

	"invader/internal/history"
	"invader/internal/script"
)

// table is one thing that happens at the table, as keys and as lines. Each | parts two lines, or two things.
type table struct {
	setUp string
	// A key in brackets is no key, but what the screen must show; after a minus, what it must not.
	keys  string
	lines string
	says  string // in plain, in this order; after a minus, what it must never say
	facts string
}

const (
	// stale lists the home's units before a card, so the player could have changed them since.
	stale = "set area braken.1 player zealot dragoon|card zerg:research|"
	siege = "set active terran path-3|set line path-1 empty|set line path-3 terran marine|" +
		"card terran:attack pick=braken.1|"
	outpost  = "set area braken.2 terran marine|"
	hopeless = "set ends 2|set cards 1|"
	paper    = "o 2 esc enter "
)

var tables = map[string]table{
	"a stale list is drawn in doubt": {
		stale, "[??○○ ★ ⌂ ? Dragoon] ? [Your units as last listed]", "look braken 1", "last",
		"area braken.1 player zealot dragoon",
	},
	"a stale list is confirmed before any odds": {
		stale + siege, "enter 1 [You last listed these] [-to win] enter [Is this your pairing?] z",
		"|auto", "you last listed|Enter for a Dragoon and a Zealot|Skirmish 1", "battle none",
	},
	"a stale list is changed": {
		stale + siege, "enter 1 backspace 1 [to win] enter", "a zealot", "you have a Zealot",
		"area braken.1 player zealot",
	},
	"a stale list is not named in a report": {
		stale + siege, "enter 3 [Marine] [-Zealot ·] enter e [-Dragoon]", "lost||braken 2",
		"Which of Terran's|retreat?|-Which of yours|-Move your|-destroyed",
		"area braken.1 terran marine|area braken.2 player",
	},
	"a stale list is confirmed before an interception": {
		withHeadquarters + "|" + stale + "set operation terran scout braken marine",
		"x 1 d [You last listed these] [-to win] enter 1 [Is this your pairing?] z [Your attack is over]",
		"intercept terran scout braken 1||auto", "you last listed|Skirmish 1|Your attack is over", "battle none",
	},
	"an attack reminds of the cards, and is followed by the card": {
		outpost, "a e 1 enter [combat cards] 2 tab enter [Your attack is over. For the card] [-Play your order] enter",
		"attack braken 2 zealot|won|all||", "combat cards|Your attack is over. Enter draws the card.|Card", "cards 1",
	},
	"a lost cause is ended on one key": {
		hopeless, "[out of reach] [press z to end the game] [z end the game] z", "end", "out of reach", "result lost",
	},
	"a lost cause adds no key": {hopeless, "enter", "", "out of reach|Card", "cards 2"},
	"excess winners go where told": {
		outpost + "set tile braken.2 gas 2 2", "a e 1 1 1 enter 2 tab enter [Where do you retreat?] f",
		"attack braken 2 with 3 zealots|won|all||braken 3", "must retreat", "area braken.3 player zealot",
	},
	"a cloaked unit goes where told": {
		outpost + "attack braken.2 units=zealot|battle play 0/0 ability=cloak",
		"c [Where does your Zealot withdraw?] f",
		"hide|braken 3", "Type hide|Where does your Zealot withdraw?", "area braken.3 player zealot",
	},
	"a card splashes twice": {
		"set area braken.1 player archon|" + strings.Replace(siege, "marine", "marine*4", 1),
		"enter 1 enter 2 0 / 2 0 a 4 4 [twice] enter enter enter", "20/20 ability=splash-any,splash-any|",
		"", "line path-3 terran marine",
	},
	"a paper card is the one in the deck": {
		"set deck 3 4", paper + "[Order 1] 7 2 [-Which letter] [Card 3]",
		"cards paper|protoss attacks and terran builds",
		"Card 3|-Its letter|-building letters", "deck 4",
	},
	"a paper card is asked for the letters that count": {
		"new player=terran seed=1|set deck 2 3", paper + "[Order 1] 4 5 [building letter 1 of 2] a c [Card 2]",
		"cards paper|zerg attacks and protoss builds|a and c", "building letters?|Card 2", "deck 3",
	},
	"a paper card that has been drawn leaves the deck alone": {
		"set deck 4", paper + "[Order 1] 7 2", "cards paper|protoss attacks and terran builds", "Card: ",
		"deck 4|cards 1",
	},
	"a resource card is corrected": {
		"", "c e [You have its resource card ✓ yes] a", "correct|braken 2|you have its resource card", "(yes)|(no)",
		"income braken.2 no",
	},
}

func TestAtTheTable(t *testing.T) {
	for name, c := range tables {
		t.Run(name, func(t *testing.T) {
			if !strings.HasPrefix(c.setUp, "new") {
				c.setUp = opening + "|" + c.setUp
			}
			setUp, facts := strings.Split(strings.TrimSuffix(c.setUp, "|"), "|"), strings.Split(c.facts, "|")
			d := playing(t, setUp...)
			for part := range strings.SplitSeq(c.keys, "]") {
				keys, shown, _ := strings.Cut(part, "[")
				d.press(keys)
				if absent, ok := strings.CutPrefix(shown, "-"); ok {
					d.lacks(absent)
				} else {
					d.sees(shown)
				}
			}
			d.expect(facts...)

			said, save := inPlain(t, nil, append(setUp, strings.Split(c.lines, "|")...)...)
			rest := said
			for text := range strings.SplitSeq(c.says+"|-Not done", "|") {
				absent, never := strings.CutPrefix(text, "-")
				_, after, found := strings.Cut(rest, text)
				if never && strings.Contains(said, absent) || !never && !found {
					t.Fatalf("%q fails in\n%s", text, said)
				} else if !never {
					rest = after
				}
			}
			h, err := history.Parse("game.save", []byte(save))
			if err != nil {
				t.Fatal(err)
			}
			if err := d.talk.Session.Close(); err != nil {
				t.Fatal(err)
			}
			d.talk.Session = script.Session{History: h}
			d.screen = said
			d.expect(facts...)
		})
	}
}

func TestTheShieldCountsInTheOddsOfAnAttack(t *testing.T) {
	odds := func(shield string) string {
		d := playing(t, opening, "set base chau-sara.2 player", "set area chau-sara.2 terran wraith",
			"set shield "+shield)
		d.press("a b")
		d.choose("Dragoon")
		return d.prompt.Message[1].Text + d.prompt.Message[2].Text
	}
	if with, without := odds("yes"), odds("no"); with == without {
		t.Errorf("the odds are %s either way", with)
	}
}
