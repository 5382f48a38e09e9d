package web

import (
	"fmt"
	"slices"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/rules/lang"
)

// ledger is what lies beside the board: the invaders, and what written rules keep.
type ledger struct {
	Sides     []side   `json:"sides"`
	Tallies   []tally  `json:"tallies"` // of the counters that have no owner
	Groups    []group  `json:"groups"`  // the other counters, and the decks
	Modifiers []string `json:"modifiers"`
	Key       []sign   `json:"key"` // to the map
}

type side struct {
	Name     span     `json:"name"`
	Notes    []string `json:"notes"`    // its commander and its alert
	Holdings []tally  `json:"holdings"` // its buildings, and the player's other things
}

// tally is a value with its name. One that has a Most is drawn as a gauge.
type tally struct {
	Name    string `json:"name"`
	Text    string `json:"text"`
	Value   int    `json:"value"`
	Most    int    `json:"most,omitempty"`
	Changed bool   `json:"changed,omitempty"`
	Dire    bool   `json:"dire,omitempty"`
}

type group struct {
	Name    string  `json:"name"`
	Tallies []tally `json:"tallies"`
}

func (s scene) ledger(kept dialogue.Ledger) *ledger {
	l := &ledger{Sides: each(slices.Collect(s.Voice.Sides.All()), s.side), Modifiers: kept.Modifiers}
	if s.Voice.Tracked() {
		s.addBooks(l)
	}
	l.Key = each(kept.Key, signOf)
	for _, c := range kept.Counters {
		if c.OnMap && !c.Carried || c.Quiet && c.Per != nil {
			continue
		}
		tallies := each(c.Tallies, func(t dialogue.Tally) tally { return tallyOf(c, t) })
		if c.Per == nil {
			tallies[0].Name = c.Name
			l.Tallies = append(l.Tallies, tallies[0])
			continue
		}
		if len(tallies) > mostOwners {
			tallies = slices.DeleteFunc(tallies, func(t tally) bool { return t.Value == 0 && !t.Changed })
		}
		l.Groups = append(l.Groups, group{c.Name, tallies})
	}
	for _, deck := range kept.Decks {
		piles := []tally{{Name: "left", Text: fmt.Sprint(deck.Left)}}
		for _, pile := range deck.Piles {
			if pile.Cards != nil {
				piles = append(piles, tally{Name: pile.Name, Text: fmt.Sprint(len(pile.Cards))})
			}
		}
		l.Groups = append(l.Groups, group{deck.Name, piles})
	}
	return l
}

const (
	mostOwners   = 6 // of a counter, for those that have nothing to be listed too
	longestGauge = 5 // the highest limit that is easier to see as pips than as a number
)

func tallyOf(c dialogue.Counter, t dialogue.Tally) tally {
	shown := tally{Name: t.Whose, Text: t.Text, Value: int(t.Value), Changed: t.Changed, Dire: t.Dire}
	if c.Type == lang.Number && !c.Option && c.Min == 0 && 1 < c.Max && c.Max <= longestGauge {
		shown.Most = int(c.Max)
	}
	return shown
}

// addBooks adds the side that the program keeps for the player. What each order draws on stays in sight.
func (s scene) addBooks(l *ledger) {
	brief := func(holdings ...dialogue.Holding) (all []tally) {
		for _, h := range holdings {
			if h.Brief != "" {
				all = append(all, tally{Name: h.Title, Text: h.Brief})
			}
		}
		return all
	}
	books, own := dialogue.BooksOf(s.Voice), s.side(board.Player)
	own.Holdings = append(own.Holdings, brief(books.Modules, books.Technologies, books.Hand)...)
	l.Sides, l.Tallies = slices.Insert(l.Sides, 0, own), brief(books.Means, books.Workers)
}

func (s scene) side(of board.Side) side {
	v := s.Voice
	shown := side{Name: spanOf(dialogue.Name(s.prefs, v.Table, of))}
	if preset := staff.Commander(s.Game, of); preset != nil {
		shown.Notes = append(shown.Notes, preset.Name)
	}
	if v.HQ != nil && of.Invades() {
		shown.Notes = append(shown.Notes, names.Capital(v.HQ.Corps[of].Alert.String()))
	}
	for i, b := range v.Faction(of).Buildings {
		level := int(v.Seats[of].Levels[i])
		shown.Holdings = append(shown.Holdings, tally{
			Name: b.Title, Text: fmt.Sprint(level), Value: level, Most: len(b.Levels),
			Changed: s.Raised[of].Has(board.Building(i)),
		})
	}
	return shown
}
