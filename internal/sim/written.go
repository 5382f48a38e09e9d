package sim

import (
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
		apart := key[0] == "factions" || key[0] == "events"
		if !uncounted[i] && !inherited && !apart && (key[0] != "decks" || !taken[key[1]]) {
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

// noteCounters counts what the counters hold at the end of the game just past.
func (r *runner) noteCounters() {
	p := r.table.Program
	r.game.Kept.Unpack(&r.store)
	for i, c := range p.Counters {
		for _, n := range r.store[c.Cell:][:p.Owners(c)] {
			r.counters[i] += int64(n)
		}
	}
}
