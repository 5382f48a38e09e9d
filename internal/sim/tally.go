package sim

import (
	"invader/rules"
	"invader/rules/event"
)

// total is one of a tally's plain sums.
type total int

const (
	games total = iota
	wins
	broken
	steps
	cards
	idle         // this and the rest need a board
	attacked     // games in which an invader attacked the player
	firstAttacks // the sum of the rounds in which one first did
	depleted
	bases
	totals
)

var totalNames = [totals]string{
	"games", "wins", "broken", "steps", "cards", "idle", "attacked", "first-attacks", "depleted", "bases",
}

// tally is the counts of some games of one variant, laid out to be quick. Its columns name them.
type tally struct {
	totals        []int64
	kinds, rules  [256]int64 // any byte indexes these unchecked, as every event does
	hindrances    [256]int64
	endings       []int64
	ownEndings    []int64
	written       []int64 // by the program's names
	counters      []int64 // at the end, with all their owners' together
	deck          []int64
	built, bought []int64   // by unit
	front, behind [][]int64 // by unit, then row
	research      [][]int64 // by faction, then row

	factionGames, factionWins []int64
	planetGames, planetWins   []int64

	lasted, points, strength, army, decided []int64 // by round
	carried                                 []int64 // points by round, which a game that has ended keeps

	launches, missionGames, beaten []int64           // by mission
	results, journal               []int64           // by cause
	work, exposure                 [fortunes][]int64 // launches and cards, by followed operation
}

func newTally(b *rules.Book, rounds int) (t tally) {
	counts := func(n int, lists ...*[]int64) {
		for _, list := range lists {
			*list = make([]int64, n)
		}
	}
	counts(int(totals), &t.totals)
	counts(len(event.NotOver.Names()), &t.endings)
	counts(len(event.NoResult.Names()), &t.results)
	counts(len(event.NoReport.Names()), &t.journal)
	counts(int(event.Missions), &t.launches, &t.missionGames, &t.beaten)
	for when := range fortunes {
		counts(len(followed), &t.work[when], &t.exposure[when])
	}
	counts(len(b.Program.Endings), &t.ownEndings)
	counts(len(b.Program.Names), &t.written)
	counts(len(b.Program.Counters), &t.counters)
	counts(len(b.Deck.Cards), &t.deck)
	counts(len(b.Units), &t.built, &t.bought)
	counts(len(b.Factions), &t.factionGames, &t.factionWins)
	counts(len(b.Tiles), &t.planetGames, &t.planetWins)
	counts(rounds, &t.lasted, &t.points, &t.strength, &t.army, &t.decided, &t.carried)
	t.front, t.behind = make([][]int64, len(b.Units)), make([][]int64, len(b.Units))
	t.research = make([][]int64, len(b.Research))
	for u := range b.Combat.Profiles {
		counts(len(b.Combat.Profiles[u].Front), &t.front[u])
		counts(len(b.Combat.Profiles[u].Behind), &t.behind[u])
	}
	for f := range b.Research {
		counts(len(b.Research[f].Rows), &t.research[f])
	}
	return t
}

func (t *tally) count(o *Outcome) {
	won := 0
	if o.Won() {
		won = 1
	}
	for which, n := range [totals]int{
		games: 1, wins: won, steps: o.Steps, cards: o.Cards, idle: o.Idle,
		attacked: min(1, o.FirstAttack), firstAttacks: o.FirstAttack, depleted: o.Depleted, bases: o.Bases,
	} {
		t.totals[which] += int64(n)
	}
	if len(t.factionGames) > 0 {
		t.factionGames[o.Player]++
		t.factionWins[o.Player] += int64(won)
	}
	for _, tile := range o.Planets.Tiles() {
		t.planetGames[tile]++
		t.planetWins[tile] += int64(won)
	}
	if o.Broken != nil {
		t.totals[broken]++
		return
	}
	t.endings[o.Ending]++
	if o.endedAsWritten() {
		t.ownEndings[o.EndedBy]++
	}
	if o.Decided > 0 {
		t.decided[o.Decided-1]++
	}
}
