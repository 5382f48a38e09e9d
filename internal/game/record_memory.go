package game

import (
	"invader/internal/ai/belief"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
)

// MemoryRecord is an invader's beliefs, by name.
type MemoryRecord struct {
	Alert    string       `json:"alert"`
	Beliefs  []NoteRecord `json:"beliefs,omitempty"`
	Silent   []NoteRecord `json:"silent,omitempty"`
	Journal  []NoteRecord `json:"journal,omitempty"`
	Remains  []string     `json:"remains,omitempty"`
	Trail    []string     `json:"trail,omitempty"`
	Explored []string     `json:"explored,omitempty"`
	Losses   int          `json:"losses,omitempty"`
}

// NoteRecord is a belief, a silent post or a line of the journal.
type NoteRecord struct {
	Area    string   `json:"area"`
	Source  string   `json:"source,omitempty"`
	Card    int32    `json:"card,omitempty"`
	Present bool     `json:"present,omitempty"`
	Base    bool     `json:"base,omitempty"`
	Units   []string `json:"units,omitempty"`
}

func (g *Game) recordMemory(side board.Side) *MemoryRecord {
	t, m := g.Table(), &g.Chiefs.Of(side).Memory
	if t.HQ == nil || side == board.Player {
		return nil
	}
	rec := &MemoryRecord{
		Alert: g.Corps[side].Alert.String(), Losses: m.Losses,
		Remains: spellAll(m.Remains, t.AreaID), Trail: spellAll(m.Trail, t.PlanetID), Explored: spellAll(m.Explored, t.PlanetID),
	}
	for _, b := range m.Beliefs() {
		rec.Beliefs = append(rec.Beliefs, NoteRecord{t.AreaID(b.Area), b.Source.String(), b.Card, b.Present, b.Base, t.UnitIDs(b.Units.Units())})
	}
	for _, post := range m.Silent() {
		rec.Silent = append(rec.Silent, NoteRecord{Area: t.AreaID(post.Area), Units: t.UnitIDs(post.Units.Units())})
	}
	for _, line := range m.Journal() {
		rec.Journal = append(rec.Journal, NoteRecord{Area: t.AreaID(line.Area), Source: line.Cause.String(), Card: line.Card})
	}
	return rec
}

func (r *reader) restoreMemory(side board.Side, rec *MemoryRecord) {
	if rec == nil || r.HQ == nil {
		return
	}
	m := &r.g.Chiefs.Of(side).Memory
	m.Losses, r.Corps[side].Alert = r.within(rec.Losses, rules.Never), unspell[rules.Alert](r, rec.Alert)
	cause := func(name string) event.Cause {
		return event.Sighted + event.Cause(r.find("source", name, event.CauseNames[event.Sighted:]))
	}
	for _, b := range rec.Beliefs {
		m.Believe(belief.Belief{Area: r.say(b.Area).area(), Source: cause(b.Source), Card: b.Card, Present: b.Present, Base: b.Base, Units: r.force(board.Player, b.Units)})
	}
	for _, post := range rec.Silent {
		m.Silence(belief.Post{Area: r.say(post.Area).area(), Units: r.force(side, post.Units)})
	}
	for _, line := range rec.Journal {
		m.Write(belief.Line{Card: line.Card, Cause: cause(line.Source), Area: r.say(line.Area).area()})
	}
	for r.say(rec.Remains...); r.more(); {
		m.Remains.Add(r.area())
	}
	for r.say(rec.Trail...); r.more(); {
		m.Trail.Add(r.planet())
	}
	for r.say(rec.Explored...); r.more(); {
		m.Explored.Add(r.planet())
	}
}
