package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/rules"
)

// spellOwn writes a move of the tracked seat, which must just have been made; "" for any other.
func spellOwn(t rules.Table, move rules.Move) string {
	switch m := move.(type) {
	case *rules.WholePlan:
		return "plan " + strings.Join(ids(m.Tokens, t.TokenID), " ")
	case *rules.WholeOrder:
		return spellOrder(t, m)
	case rules.Pass:
		if t.Tracked() {
			return strings.TrimSpace("pass " + t.PlaceID(m.Planet))
		}
	case rules.ReadEvents:
		return "read"
	case rules.Discard:
		return "discard " + strings.Join(t.CombatCardIDs(m.Cards), " ")
	case rules.PlayCards:
		return spellPlay(t, m)
	}
	return ""
}

// orderKeys is an order's options, as they are written.
var orderKeys = []string{
	"units", "to", "workers", "transport", "building", "module", "shield", "base", "technology", "draw", "bonus",
	"gold", "force", "pay",
}

func spellOrder(t rules.Table, m *rules.WholeOrder) string {
	values, workers := map[string][]string{}, 0
	add := func(key, value string) { values[key] = append(values[key], value) }
	for _, part := range m.Parts {
		if _, hires := part.(rules.Hire); hires {
			workers++
		}
		spellPart(t, part, add)
	}
	if workers > 0 {
		add("workers", fmt.Sprint(workers))
	}
	if m.Kind == rules.ResearchOrder && !slices.Contains(m.Parts, rules.Part(rules.DrawCards{})) {
		add("draw", "no")
	}
	if m.Gold {
		add("gold", "yes")
	}
	if plan := &t.Own.Plan; !m.Gold && !slices.Contains(plan.Tokens[:plan.Count], goldOf(m.Token)) {
		delete(values, "bonus")
	}
	if len(slices.Compact(slices.Clone(values["to"]))) == 1 {
		values["to"] = values["to"][:1]
	}
	text := m.Kind.String() + " " + cmp.Or(spellColumns(t, m.Parts), t.PlanetID(m.Planet))
	for _, key := range orderKeys {
		text += option(key, values[key]...)
	}
	return text
}

func goldOf(token rules.Token) rules.Token {
	token.Gold = true
	return token
}

func spellPart(t rules.Table, part rules.Part, add func(key, value string)) {
	switch p := part.(type) {
	case *rules.Recruit:
		add("units", t.Units[p.Unit].ID)
		add("to", t.AreaID(p.To))
	case rules.Enlist:
		add("units", t.Units[p.Unit].ID)
	case rules.Launch:
		add("transport", t.PlanetID(p.To))
	case rules.Raise:
		add("building", t.Faction(board.Player).Buildings[p.Building].ID)
	case rules.Fit:
		add("module", p.Subject(t))
	case rules.SwitchShield:
		add("shield", spellYes(t.Shield))
	case rules.Found:
		add("base", t.AreaID(p.Area))
	case rules.Study:
		add("technology", p.Subject(t))
		if !p.Keep && t.Kit().Technologies[p.Technology].Cards != 0 {
			add("bonus", bonuses[0])
		}
	case *rules.Overwork:
		add("force", t.AreaID(p.Area))
	case *rules.PayFirst:
		add("pay", t.AreaID(p.Area))
	}
}

// spellColumns writes a move's marches, with those that follow one another between two areas together.
func spellColumns(t rules.Table, parts []rules.Part) string {
	var columns []rules.Column
	var texts []string
	between := func(what string, from, to board.Area) string {
		return what + " from " + t.AreaID(from) + " to " + t.AreaID(to)
	}
	for _, part := range parts {
		switch p := part.(type) {
		case *rules.March:
			last := len(columns) - 1
			if last < 0 || columns[last].From != p.From || columns[last].To != p.To {
				columns, last = append(columns, rules.Column{From: p.From, To: p.To}), last+1
			}
			columns[last].Units.Push(p.Unit)
		case *rules.MoveBase:
			texts = append(texts, between(theBase, p.From, p.To))
		}
	}
	marches := ids(columns, func(c rules.Column) string { return between(t.Spell(&c.Units, ","), c.From, c.To) })
	return strings.Join(append(marches, texts...), " and ")
}

func spellPlay(t rules.Table, m rules.PlayCards) string {
	standard := t.Kit().Standard
	if m.Cards&standard == 0 {
		return "battle play card=" + topCard
	}
	return "battle play" + option("card", t.CombatCardIDs(m.Cards&standard)...) +
		option("with", t.CombatCardIDs(m.Cards&^standard)...)
}

func spellRegroup(t rules.Table, m rules.Regroup) string {
	text := "regroup"
	if m.Event != nil {
		text += " event=" + m.Event.ID
	}
	if m.Discard != 0 {
		text += " discard=" + strings.Join(t.CombatCardIDs(m.Discard), ",")
	}
	return text
}
