package commander

import (
	"slices"

	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules"
)

// DoubtUnread warns of the keys of a prepared preset that can make no difference with a book.
func (p *Preset) DoubtUnread(checker *tomlfile.Checker, book *rules.Book) {
	l := &loader{Checker: checker, book: book}
	uses := func(verbs ...string) bool { return slices.ContainsFunc(verbs, book.Program.Uses) }
	flies := func(u factions.Unit) bool { return u.Moves == board.Flying }
	hasRules := false
	for axis := range plan.Axes {
		hasRules = hasRules || len(p.Priorities.Rules(axis)) > 0
	}
	for _, k := range []struct {
		unread bool
		why    string
		table  tomlfile.At
		keys   []string
	}{
		{len(p.Goals) == 0, "there are no goals", p.At, []string{"strategy"}},
		{len(p.Goals) == 0, "there are no goals", p.Values.At, []string{"focus", "distance"}},
		{!hasRules, "no priority has a rule", p.Priorities.At, []string{"interval", "speed"}},
		{p.LookAhead.Playouts == 0, "playouts is 0", p.LookAhead.At, []string{"proposals", "cards"}},
		{p.Economy.Grant == 0, "grant is 0", p.Economy.At, []string{"grant_rounds"}},
		{len(p.Production.Waves) == 0, "there are no waves", p.Production.At, []string{"cycle"}},
		{!slices.ContainsFunc(book.Units, flies), "no unit flies", p.Squad.At, []string{"anti_air"}},
		{!uses("roll-research"), "these rules never roll for research", p.At, []string{"construction"}},
		{!uses("produce", "reinforce"), "these rules never make a production", p.At, []string{"production"}},
		{!uses("send", "march", "assault"), "these rules never attack", p.At, []string{"squad"}},
	} {
		if k.unread {
			l.unread(k.why, k.table, k.keys...)
		}
	}
	l.retired(p.Squad.At, "gang_up")
	l.retired(p.Territory.At, "spare")
	for _, rule := range p.Construction.Rules {
		if rule.Value.From > rule.Value.Until {
			l.unread("from_round is after until_round", rule.Table(), rule.ID)
		}
	}
	for _, s := range p.Strategies {
		steps := s.Value.Steps
		l.unread("the first step has none to go back to", steps[0].Value.At, "fall_back")
		l.unread("the last step lasts until the goal is reached", steps[len(steps)-1].Value.At, "until", "cards")
	}
}

func (l *loader) unread(why string, table tomlfile.At, keys ...string) {
	for _, key := range keys {
		if table.Has(key) {
			l.Doubt(table.Key(key), "nothing reads %s, as %s; change that, or take it out", table.Key(key), why)
		}
	}
}

// retired warns of a key that is kept only so that the presets which set it still load.
func (l *loader) retired(table tomlfile.At, key string) {
	if table.Has(key) {
		l.Doubt(table.Key(key), "%s is no longer read; take it out", table.Key(key))
	}
}
