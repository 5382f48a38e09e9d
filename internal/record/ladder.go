package record

import (
	"cmp"
	"slices"

	"invader/internal/game"
	"invader/packs"
)

// Ladder is all that there is to win in a pack.
type Ladder struct {
	factions  []Name // with no board, one that is blank
	levels    []Name // the difficulties and the plain game, easiest first
	scenarios []Name
}

// NewLadder makes one from a pack's plain rules and its overlays.
func NewLadder(plain *game.Rules, overlays packs.Choices) Ladder {
	var l Ladder
	for _, f := range plain.Factions {
		if f.Playable {
			l.factions = append(l.factions, Name{f.ID, f.Title})
		}
	}
	if l.factions == nil {
		l.factions = []Name{{}}
	}
	byRank := func(a, b packs.Overlay) int { return a.Rank - b.Rank }
	for _, o := range slices.SortedStableFunc(slices.Values(append(packs.Choices{{}}, overlays...)), byRank) {
		switch {
		case o.Needs != "":
		case o.Kind == packs.Scenario:
			l.scenarios = append(l.scenarios, Name{o.ID, o.Title})
		case o.Kind == packs.Difficulty || o.ID == "":
			l.levels = append(l.levels, Name{o.ID, o.Title})
		}
	}
	return l
}

// LadderOf loads the ladder of a pack, given by its name or its path. One that cannot be loaded has none.
func LadderOf(name string) Ladder {
	pack, err := packs.Find(cmp.Or(name, packs.Default))
	if err != nil {
		return Ladder{}
	}
	defer pack.Close()
	plain, err := pack.Plain()
	if err != nil {
		return Ladder{}
	}
	overlays, _ := pack.Overlays() // a broken one is no step
	return NewLadder(plain, overlays)
}

// Advice is what to play next. A scenario's rung names no faction.
type Advice struct {
	Rung
	Again bool   // it is what was last played
	Why   string // "" if there is none
}

// String is a sentence, or "".
func (a Advice) String() string {
	if a.Why == "" {
		return ""
	}
	return a.Why + ": " + a.Rung.String() + "."
}

// patience is how many defeats, with no win, suggest an easier level.
const patience = 3

// Next advises a player by their record in this pack.
func (l Ladder) Next(r Record) Advice {
	if len(r) == 0 || l.levels == nil {
		return Advice{}
	}
	last := r[len(r)-1].Rung
	isLast := func(level Name) bool { return level.ID == last.Level.ID }
	at := slices.IndexFunc(l.levels, isLast)
	if slices.ContainsFunc(l.scenarios, isLast) {
		last.Faction = Name{}
	} else if at < 0 || !slices.ContainsFunc(l.factions, func(f Name) bool { return f.ID == last.Faction.ID }) {
		return l.firstOpen(r, l.factions[0], len(l.levels))
	}
	switch {
	case at < 0 && l.beaten(r, last):
		return l.firstOpen(r, l.factions[0], len(l.levels))
	case l.beaten(r, last):
		return l.firstOpen(r, last.Faction, at)
	case at > 0 && len(r.At(last)) >= patience && !l.beaten(r, Rung{last.Faction, l.levels[at-1]}):
		return Advice{Rung: Rung{last.Faction, l.levels[at-1]}, Why: "A gentler step"}
	}
	return Advice{Rung: last, Again: true, Why: "Still to win"}
}

// firstOpen is the first rung that has not been won: above a level with one faction,
// then at that level with another, then a scenario, and then any from the plain game up.
func (l Ladder) firstOpen(r Record, faction Name, at int) Advice {
	var rungs []Rung
	add := func(factions, levels []Name) {
		for _, level := range levels {
			for _, f := range factions {
				rungs = append(rungs, Rung{f, level})
			}
		}
	}
	if at < len(l.levels) {
		add([]Name{faction}, l.levels[at:])
		add(l.factions, l.levels[at:])
	}
	add([]Name{{}}, l.scenarios)
	add(l.factions, l.levels[slices.Index(l.levels, Name{}):])
	for _, rung := range rungs {
		if !l.beaten(r, rung) {
			return Advice{Rung: rung, Why: "Next step up"}
		}
	}
	return Advice{}
}

// beaten tells whether a scenario has been won, or a faction has won at a level or a harder one.
func (l Ladder) beaten(r Record, rung Rung) bool {
	rank := func(level Name) int { return slices.IndexFunc(l.levels, func(n Name) bool { return n.ID == level.ID }) }
	return slices.ContainsFunc(r, func(result Result) bool {
		if rank(rung.Level) < 0 {
			return result.Won && result.Level.ID == rung.Level.ID
		}
		return result.Won && result.Faction.ID == rung.Faction.ID && rank(result.Level) >= rank(rung.Level)
	})
}
