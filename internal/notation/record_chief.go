package notation

import (
	"slices"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/event"
)

// ChiefRecord is what a commander remembers, by name.
type ChiefRecord struct {
	Course     []LegRecord            `json:"course,omitempty"`
	Began      int32                  `json:"began,omitempty"`
	Shift      string                 `json:"shift"`
	Expects    [2]string              `json:"expects"` // a want and a planet
	Beaten     bool                   `json:"beaten,omitempty"`
	Priorities map[string]LevelRecord `json:"priorities"`
	Weighed    int32                  `json:"weighed"`
	Wave       commander.WavePlace    `json:"wave"`
	Blooded    []string               `json:"blooded,omitempty"`
	Sizes      map[string]uint8       `json:"sizes,omitempty"`
	Age        uint8                  `json:"age"`
	Paid       int                    `json:"paid,omitempty"`
	Plan       []EntryRecord          `json:"plan,omitempty"`
	Memory     *MemoryRecord          `json:"memory,omitempty"`
}

// LegRecord is a strategy that is being followed.
type LegRecord struct {
	Strategy string `json:"strategy"`
	Step     int    `json:"step"`
	Planet   string `json:"planet"`
	Since    int32  `json:"since"`
}

// LevelRecord is where a priority stands.
type LevelRecord struct {
	Value  int    `json:"value"`
	Target int16  `json:"target,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

// EntryRecord is a proposal in a plan.
type EntryRecord struct {
	Act      string `json:"act"`
	What     string `json:"what,omitempty"` // a building, a unit or a mission
	Squad    string `json:"squad,omitempty"`
	To       string `json:"to,omitempty"`
	Uses     uint8  `json:"uses,omitempty"`
	Axis     string `json:"axis"`
	Motive   string `json:"motive"`
	Hold     string `json:"hold,omitempty"`
	Figure   int    `json:"figure,omitempty"`
	Score    int32  `json:"score"`
	Verdict  string `json:"verdict"`
	Promoted bool   `json:"promoted,omitempty"`
	Done     bool   `json:"done,omitempty"`
}

// enum is a small number that is spelled by name.
type enum interface {
	~uint8
	tomlfile.Enum
}

func spell[T enum](v T) string { return v.Names()[v] }

func unspell[T enum](r *reader, name string) T { return T(r.find("name", name, T(0).Names())) }

func entryIDs[T any](entries tomlfile.Named[T]) []string {
	return ids(entries, func(e *tomlfile.Entry[T]) string { return e.ID })
}

// deeds names what the N of a choice can be.
func deeds(t rules.Table, side board.Side, act commander.Act) []string {
	switch f := t.Faction(side); act {
	case commander.Raise:
		return spellAll(board.FirstN[uint8](len(f.Buildings)), func(b uint8) string { return f.Buildings[b].ID })
	case commander.Make:
		return t.UnitIDs(f.Units)
	case commander.Launch:
		return event.NoMission.Names()
	}
	return []string{""}
}

func recordChiefs(g *game.Game) (all map[string]*ChiefRecord) {
	for side := range (g.Sides | board.Only(board.Player)).All() {
		if staff.Commander(g, side) == nil {
			continue
		}
		if all == nil {
			all = map[string]*ChiefRecord{}
		}
		all[g.Table().SideID(side)] = recordChief(g, side)
	}
	return all
}

func recordChief(g *game.Game, side board.Side) *ChiefRecord {
	t, p, m := g.Table(), staff.Commander(g, side), &staff.ChiefOf(g, side).Mind
	rec := &ChiefRecord{
		Began: m.Course.Began, Shift: spell(m.Course.Shift), Expects: [2]string{spell(m.Expected.Want), t.Tile(m.Expected.Planet).ID},
		Beaten: m.Beaten, Priorities: map[string]LevelRecord{}, Weighed: m.Weighed, Wave: m.Wave,
		Blooded: spellAll(m.Blooded, rules.PathID), Sizes: map[string]uint8{}, Age: m.Age, Paid: int(m.Paid), Memory: recordMemory(g, side),
	}
	for _, leg := range m.Course.Legs[:m.Course.Depth] {
		rec.Course = append(rec.Course, LegRecord{p.Strategies[leg.Strategy].ID, int(leg.Step) + 1, t.Tile(leg.Planet).ID, leg.Since})
	}
	for axis := range plan.Axes {
		level := m.Levels[axis]
		rec.Priorities[axis.String()] = LevelRecord{int(level.Value()), level.Target, append([]string{""}, entryIDs(p.Priorities.Rules(axis))...)[level.Rule]}
	}
	for path := range t.Paths.All() {
		if m.Sizes[path] > 0 {
			rec.Sizes[rules.PathID(path)] = m.Sizes[path]
		}
	}
	for _, e := range m.Plan.Entries() {
		rec.Plan = append(rec.Plan, EntryRecord{
			spell(e.Act), deeds(t, side, e.Act)[e.N], t.PlaceID(e.Squad), t.PlaceID(e.To), e.Uses,
			spell(e.Axis), spell(e.Motive), spell(e.Hold), int(e.Figure), e.Score, spell(e.Verdict), e.Promoted, e.Done,
		})
	}
	return rec
}

func (r *reader) restoreChiefs(all map[string]*ChiefRecord) {
	for side := range (r.Sides | board.Only(board.Player)).All() {
		if rec := all[r.SideID(side)]; rec != nil && staff.Commander(r.g, side) != nil {
			r.restoreMind(side, rec)
			r.restoreMemory(side, rec.Memory)
		}
	}
}

// place reads any place, or none.
func (r *reader) place(id string) board.Place {
	switch {
	case id == "":
		return board.Nowhere
	case strings.Contains(id, "."):
		return r.say(id).area().Place()
	case slices.Contains(spellAll(r.Paths, rules.PathID), id):
		return r.say(id).path().Place()
	}
	return r.say(id).planet().Place()
}

func (r *reader) restoreMind(side board.Side, rec *ChiefRecord) {
	p, m := staff.Commander(r.g, side), &staff.ChiefOf(r.g, side).Mind
	*m = commander.Mind{
		Course:   commander.Course{Began: rec.Began, Shift: unspell[commander.Shift](r, rec.Shift)},
		Expected: commander.Aim{Want: unspell[commander.Want](r, rec.Expects[0]), Planet: r.say(rec.Expects[1]).planet()},
		Beaten:   rec.Beaten, Weighed: rec.Weighed, Wave: rec.Wave, Age: rec.Age, Paid: int32(r.within(rec.Paid, board.MaxRounds+1)),
	}
	for _, leg := range rec.Course[:r.within(len(rec.Course), commander.MaxDepth+1)] {
		strategy := r.find("strategy", leg.Strategy, entryIDs(p.Strategies))
		if r.err != nil {
			return
		}
		step := r.within(leg.Step-1, len(p.Strategies[strategy].Value.Steps))
		m.Course.Legs[m.Course.Depth] = commander.Leg{Strategy: uint8(strategy), Step: uint8(step), Planet: r.say(leg.Planet).planet(), Since: leg.Since}
		m.Course.Depth++
	}
	for axis := range plan.Axes {
		level := rec.Priorities[axis.String()]
		rule := r.find("rule", level.Rule, append([]string{""}, entryIDs(p.Priorities.Rules(axis))...))
		m.Levels[axis] = commander.Level{Offset: int16(r.within(level.Value, plan.One+1) - plan.One/2), Target: level.Target, Rule: uint8(rule)}
	}
	for r.say(rec.Blooded...); r.more(); {
		m.Blooded.Add(r.path())
	}
	for path, size := range rec.Sizes {
		m.Sizes[r.say(path).path()] = size
	}
	for _, e := range rec.Plan {
		m.Plan.Add(r.entry(side, &e))
	}
}

func (r *reader) entry(side board.Side, e *EntryRecord) commander.Entry {
	c := commander.Choice{
		Act: unspell[commander.Act](r, e.Act), Squad: r.place(e.Squad), To: r.place(e.To), Uses: e.Uses,
		Axis: unspell[plan.Axis](r, e.Axis), Motive: unspell[commander.Motive](r, e.Motive), Hold: unspell[commander.Hold](r, e.Hold),
	}
	c.N, c.Figure = uint8(r.find("deed", e.What, deeds(r.Table, side, c.Act))), int16(r.within(e.Figure, board.MaxPoints))
	if c.Motive == commander.ForMissingUnit {
		r.within(e.Figure, len(r.Faction(side).Units))
	}
	return commander.Entry{Choice: c, Score: e.Score, Verdict: unspell[plan.Verdict](r, e.Verdict), Promoted: e.Promoted, Done: e.Done}
}
