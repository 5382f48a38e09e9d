package sim

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Mission is how much use the invaders' headquarters made of one mission.
type Mission struct {
	Name     string `json:"name"`
	Games    int64  `json:"games"` // in which it was launched
	Launches int64  `json:"launches"`
	Beaten   int64  `json:"beaten"`
}

// Aftermath is what an invader does with an operation, a round, before and after
// the player first beats it. Both are counted from the operation's first launch.
type Aftermath struct {
	Operation    string  `json:"operation"`
	Launches     string  `json:"launches_of"`
	Before       float64 `json:"before"`
	After        float64 `json:"after"`
	RoundsBefore float64 `json:"rounds_before"`
	RoundsAfter  float64 `json:"rounds_after"`
}

// followed is the operations whose Aftermath is reported, each with the mission that shows it at work.
var followed = [...]struct{ op, work event.Mission }{
	{event.Hunt, event.Hunt}, {event.Search, event.Search}, {event.Battery, event.Shell},
}

// fortune is how far one invader's followed operation has come.
type fortune uint8

const (
	unlaunched fortune = iota
	unbeaten
	beaten
	fortunes
)

// campaign is one game's operations so far.
type campaign struct {
	launched board.Set[event.Mission]
	fortunes [board.MaxSides][len(followed)]fortune
}

func (r *runner) launch(side board.Side, m event.Mission) {
	r.launches[m]++
	if !r.campaign.launched.Has(m) {
		r.campaign.launched.Add(m)
		r.missionGames[m]++
	}
	for i, f := range followed {
		now := &r.campaign.fortunes[side][i]
		if m == f.work {
			r.work[*now][i]++
		}
		if m == f.op {
			*now = max(*now, unbeaten)
		}
	}
}

func (r *runner) beat(side board.Side, m event.Mission) {
	r.beaten[m]++
	for i, f := range followed {
		if m == f.op {
			r.campaign.fortunes[side][i] = beaten
		}
	}
}

// expose counts a card toward each followed operation's time.
func (r *runner) expose() {
	for side := range r.table.Sides.All() {
		for i, now := range r.campaign.fortunes[side] {
			r.exposure[now][i]++
		}
	}
}

func (cs *columns) addOperations(t *tally) {
	mission := func(i int) string { return (event.Scout + event.Mission(i)).String() }
	cs.open(ofLaunches).each(t.launches[event.Scout:], mission)
	cs.open(ofMissionGames).each(t.missionGames[event.Scout:], mission)
	cs.open(ofBeaten).each(t.beaten[event.Scout:], mission)
	cs.open(ofResults).occasional(t.results, event.NoResult.Names())
	cs.open(ofJournal).occasional(t.journal, event.NoReport.Names())
	work, exposure := cs.open(ofWork), cs.open(ofExposure)
	for when := unbeaten; when < fortunes; when++ {
		name := func(i int) string { return when.of(followed[i].op) }
		work.each(t.work[when], name)
		exposure.each(t.exposure[when], name)
	}
}

// of names an operation that has come so far.
func (f fortune) of(op event.Mission) string {
	if f == beaten {
		return "beaten " + op.String()
	}
	return op.String()
}

func (s *Summary) addOperations(a *account) {
	for _, m := range a.list(ofLaunches).counts() {
		s.Missions = append(s.Missions,
			Mission{m.Name, a.list(ofMissionGames).of(m.Name), m.Count, a.list(ofBeaten).of(m.Name)})
	}
	perRound := int64(a.Legend.Orders)
	for _, f := range followed {
		cards := func(when fortune) int64 { return a.list(ofExposure).of(when.of(f.op)) }
		rate := func(when fortune) float64 { return ratio(a.list(ofWork).of(when.of(f.op))*perRound, cards(when)) }
		s.Aftermaths = append(s.Aftermaths, Aftermath{
			f.op.String(), f.work.String(), rate(unbeaten), rate(beaten),
			ratio(cards(unbeaten), perRound), ratio(cards(beaten), perRound),
		})
	}
	s.Results, s.Journal = a.list(ofResults).counts(), a.list(ofJournal).counts()
}
