package sim

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/rules/lang"
)

// ownRules is the places, among the program's names, of the rules that a report counts by name. It leaves out
// the inherited orders and the research rows, which are counted by number and by table, and what has no `do`.
func ownRules(r *game.Rules) (own []int) {
	p := r.Program
	uncounted := make([]bool, len(p.Names))
	for _, rule := range p.Rules {
		if !slices.Contains(p.Moments[:], rule) {
			uncounted[rule.Tally] = len(rule.Do) > 0
		}
	}
	for _, s := range p.Steps {
		if s.Fires {
			uncounted[s.Rule.Tally] = false
		}
	}
	taken := onlyTaken(p)
	for i, name := range p.Names {
		inherited := slices.ContainsFunc(r.Files, func(f game.File) bool {
			return f.Inherited && f.Name == p.Origins[i].File
		})
		key := strings.Split(name, ".")
		if !uncounted[i] && !inherited && key[0] != "factions" && (key[0] != "decks" || !taken[key[1]]) {
			own = append(own, i)
		}
	}
	return own
}

// onlyTaken is the decks whose cards are read for their data, and never carried out.
func onlyTaken(p *lang.Program) map[string]bool {
	decks := map[string]bool{}
	for _, s := range p.Steps {
		if s.Act == lang.Draw {
			taken, seen := decks[s.Deck.ID]
			decks[s.Deck.ID] = s.Rules == nil && (taken || !seen)
		}
	}
	return decks
}

// noteModifiers counts the card just past for each modifier that added anything during it.
func (r *runner) noteModifiers() {
	for _, m := range r.table.Program.Modifiers {
		r.written[m.Tally] += int64(min(1, r.fired[m.Tally]))
		r.fired[m.Tally] = 0
	}
}

// noteFired counts what fired in the game just past.
func (r *runner) noteFired() {
	if r.fired == nil {
		return
	}
	r.noteModifiers()
	for i, n := range r.fired {
		r.written[i] += int64(n)
	}
	clear(r.fired)
}

func (s *Summary) addWritten(r *game.Rules, t *tally) {
	for _, i := range ownRules(r) {
		count := Count{r.Program.Names[i], t.written[i]}
		if slices.ContainsFunc(r.Program.Modifiers, func(m *lang.Modifier) bool { return m.Tally == i }) {
			s.Modifiers = append(s.Modifiers, count)
		} else {
			s.Written = append(s.Written, count)
		}
	}
	if own := slices.Concat(s.Written, s.Modifiers); own != nil {
		s.Never.Written = append([]string{}, unfired(own)...)
	}
}

func (s *Summary) writeWritten(p *page, rows bool) {
	s.perGame(p, "Written rules fired, a game", s.Written)
	if rows && s.Written != nil {
		p.totals("Written rules fired in all", s.Written)
	}
	var held []string
	for _, m := range s.Modifiers {
		held = append(held, fmt.Sprintf("%s %s", m.Name, Percent(float64(m.Count)/float64(max(1, s.Cards)))))
	}
	if held != nil {
		p.list("Modifiers, by the share of "+s.cardsName()+" during which each held", held)
	}
	if s.Never.Written != nil {
		p.list("Written rules that never fired", s.Never.Written)
	}
}

// cardsName is what the opponent's goes are called.
func (s *Summary) cardsName() string {
	if s.book.HasDeck() {
		return "cards"
	}
	return "turns"
}
