package notation

import (
	"invader/internal/ai/belief"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/event"
	"invader/rules/headquarters"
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

func recordMemory(g *game.Game, side board.Side) *MemoryRecord {
	t, m := g.Table(), &staff.ChiefOf(g, side).Memory
	if g.HQ == nil || side == board.Player {
		return nil
	}
	rec := &MemoryRecord{
		Alert: g.HQ.Corps[side].Alert.String(), Losses: m.Losses,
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
	if rec == nil || r.g.HQ == nil {
		return
	}
	m := &staff.ChiefOf(r.g, side).Memory
	m.Losses, r.g.HQ.Corps[side].Alert = r.within(rec.Losses, headquarters.Never), unspell[headquarters.Alert](r, rec.Alert)
	cause := func(name string) event.Report {
		return event.Sighted + event.Report(r.find("source", name, event.NoReport.Names()[event.Sighted:]))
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
