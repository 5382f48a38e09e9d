package sim

import (
	"fmt"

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

func (s *Summary) addOperations(t *tally) {
	if !s.headquarters {
		return
	}
	for m := event.Scout; m < event.Missions; m++ {
		s.Missions = append(s.Missions, Mission{m.String(), t.missionGames[m], t.launches[m], t.beaten[m]})
	}
	perRound := int64(s.book.OrdersPerRound)
	for i, f := range followed {
		rate := func(when fortune) float64 { return ratio(t.work[when][i]*perRound, t.exposure[when][i]) }
		rounds := func(when fortune) float64 { return ratio(t.exposure[when][i], perRound) }
		s.Aftermaths = append(s.Aftermaths, Aftermath{
			f.op.String(), f.work.String(), rate(unbeaten), rate(beaten), rounds(unbeaten), rounds(beaten),
		})
	}
	s.Results, s.Journal = occurred(t.results, event.NoResult.Names()), occurred(t.journal, event.NoReport.Names())
}

func (s *Summary) writeOperations(p *page) {
	if s.Missions == nil {
		return
	}
	p.heading("Missions")
	rows := []string{"\tin games\tlaunched a game\tbeaten a game"}
	for _, m := range s.Missions {
		rows = append(rows, fmt.Sprintf("%s\t%6s\t%.2f\t%.2f",
			m.Name, percent(ratio(m.Games, s.Games)), ratio(m.Launches, s.Games), ratio(m.Beaten, s.Games)))
	}
	p.columns(rows)
	p.heading(s.book.Words.Say("One {invader}'s launches a round, once it has started an operation"))
	rows = []string{"\tuntil it is beaten\tafterwards"}
	over := func(rate, rounds float64) string {
		if rounds == 0 {
			return "never so"
		}
		return fmt.Sprintf("%.2f in %.0f rounds", rate, rounds)
	}
	for _, a := range s.Aftermaths {
		rows = append(rows, a.Launches+"\t"+over(a.Before, a.RoundsBefore)+"\t"+over(a.After, a.RoundsAfter))
	}
	p.columns(rows)
	s.perGame(p, "What came of operations, a game", s.Results)
	s.perGame(p, "Journal lines, a game", s.Journal)
}
