package sim

import (
	"invader/rules/event"
)

// report works out all that follows from some sums.
func (s *Sums) report() *Report {
	s.Seal = s.seal()
	t := &s.Terms
	r := &Report{
		Seed: t.Seed, First: s.First, Skill: t.Skill, Options: t.Options, From: t.From, Interrupted: s.Interrupted,
		Summary: summarise(&s.Accounts[0], t.By), Sums: s,
	}
	for v := 1; v < len(s.Accounts); v++ {
		a := &s.Accounts[v]
		r.Others = append(r.Others, Other{
			paired(a.Gained, a.Lost, r.Games), len(a.Squares) == 0, changes(&s.Accounts[0], a), summarise(a, t.By),
		})
	}
	return r
}

func summarise(a *account, by []string) Summary {
	l := &a.Legend
	s := Summary{
		Name: l.Name, Recipe: l.Recipe, Settings: l.Settings, legend: l, words: l.words(),
		Rate: rate(a.total(wins), a.total(games)), Broken: a.total(broken), Breaks: a.Breaks,
		Cards: a.total(cards), Steps: a.total(steps), Rounds: []Round{},
	}
	s.addEndings(a)
	s.addRounds(a)
	s.addWritten(a)
	for _, dimension := range by {
		s.By = append(s.By, breakdown(dimension, a.By[dimension], score{s.Games - s.Broken, s.Wins}))
	}
	if l.Board {
		s.addBoard(a)
	}
	if l.Headquarters {
		s.addOperations(a)
	}
	return s
}

func (s *Summary) addBoard(a *account) {
	events := a.list(ofEvents)
	s.Fighting = &Fighting{events.of(event.Engaged.String()), events.of(event.Ordered.String()), a.total(idle)}
	s.Inroads = &Inroads{
		ratio(a.total(firstAttacks), a.total(attacked)),
		ratio(a.total(depleted), s.Games), ratio(a.total(bases), s.Games),
	}
	s.Factions = shares(a.list(ofFactionWins), a.list(ofFactionGames))
	s.Planets = shares(a.list(ofPlanetWins), a.list(ofPlanetGames))
	s.Events, s.Rules, s.Nothings = events.counts(), a.list(ofRules).counts(), a.list(ofNothings).counts()
	s.Built, s.Bought = a.list(ofBuilt).counts(), a.list(ofBought).counts()
	s.Never.Rules, s.Never.Units = unfired(s.Rules), unfired(s.Built)
	s.Tables, s.Never.Rows = []Table{}, []string{}
	for _, l := range a.Lists {
		if l.Topic != ofRows {
			continue
		}
		table := Table{l.Table, l.counts()}
		s.Tables = append(s.Tables, table)
		for _, row := range unfired(table.Rows) {
			s.Never.Rows = append(s.Never.Rows, l.Table+" "+row)
		}
	}
}

func shares(wins, games *list) []Share {
	all := []Share{}
	for i, n := range games.Counts {
		if n > 0 {
			all = append(all, Share{Name: games.Names[i], Rate: rate(wins.Counts[i], n)})
		}
	}
	return all
}

func unfired(counts []Count) []string {
	names := []string{}
	for _, c := range counts {
		if c.Count == 0 {
			names = append(names, c.Name)
		}
	}
	return names
}

func (s *Summary) addRounds(a *account) {
	var sum, settled int64
	decided := a.list(ofDecided).Counts
	for i, n := range a.list(ofLasted).Counts {
		sum, settled = sum+int64(i+1)*decided[i], settled+decided[i]
		round := Round{Round: i + 1, Games: n, Decided: decided[i]}
		if s.legend.Board {
			mean := func(t topic) float64 { return ratio(a.list(t).Counts[i], n) }
			round.Standing = &Standing{mean(ofStanding), mean(ofStrength), mean(ofArmy)}
		}
		if n+decided[i] > 0 {
			s.Rounds = append(s.Rounds, round)
		}
	}
	s.MeanDecided = ratio(sum, settled)
}

func (s *Summary) addWritten(a *account) {
	s.Written, s.Modifiers = a.list(ofWritten).counts(), a.list(ofModifiers).counts()
	s.Counters = a.list(ofCounters).counts()
	if s.Written != nil || s.Modifiers != nil {
		s.Never.Written = append(unfired(s.Written), unfired(s.Modifiers)...)
	}
}
