package sim

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"
)

// Solved is the value of a key that comes nearest to a win rate.
type Solved struct {
	Key     string  `json:"key"`
	Value   Value   `json:"value"`
	Wanted  float64 `json:"wanted"` // a share
	Games   int64   `json:"games"`  // that the search played
	Values  int     `json:"values"` // that it could choose among
	Tried   []Trial `json:"tried"`
	Doubted []Value `json:"in_doubt,omitempty"` // the others that could still be nearer when it ended
}

// Trial is how one value did in the games that it was given.
type Trial struct {
	Value Value `json:"value"`
	Rate
}

const (
	maxSolveValues = 100_000
	tryAllUpTo     = 64   // values; of more, it tries some and closes in
	spreadOver     = 32   // gaps, at first
	closeInBy      = 6    // gaps, for each gap that is looked into
	firstHeat      = 8    // games
	answerGames    = 1000 // the fewest that the answer's report has, if the batch allows
	zOut           = 3.0  // standard errors by which a value must trail; it is high as each is judged often
	closeEnough    = 0.005
)

// Search looks for the value of one key that gives a win rate. The values run in heats on the same seeds,
// each twice as long as the last, and one drops out once it is surely no nearer than the best. So it assumes
// nothing of how wins follow the value. No value plays more than the batch's games.
type Search struct {
	batch    *Batch
	knob     *knob
	wanted   float64
	entrants map[int]*entrant // by the value's place
	speed    Speed
	progress func(left int)
	left     int // the most games that the values in the running could still play
}

// entrant is a value and its games so far.
type entrant struct {
	place   int
	variant Variant
	sums    *Sums
	won     []bool // by game
}

// NewSearch reads a key and its values, as a sweep's. Wanted is a share.
func (b *Batch) NewSearch(spec string, wanted float64) (*Search, error) {
	k, err := b.findKnob("--solve", spec, maxSolveValues)
	if err != nil {
		return nil, err
	}
	s := &Search{batch: b, knob: k, wanted: wanted, entrants: map[int]*entrant{}}
	last, gaps := len(k.values)-1, spreadOver
	if last < tryAllUpTo {
		gaps = max(1, last)
	}
	_, err = s.enter(append([]int{0, last}, between(0, last, gaps)...))
	return s, err
}

// between is the places that part a span evenly into some gaps.
func between(low, high, gaps int) (places []int) {
	for i := 1; i < gaps; i++ {
		places = append(places, low+(high-low)*i/gaps)
	}
	return places
}

// enter readies those of some values that have not been tried.
func (s *Search) enter(places []int) (fresh []*entrant, err error) {
	for _, place := range places {
		if s.entrants[place] != nil {
			continue
		}
		e := &entrant{place: place}
		e.variant, err = vary(s.batch.Variants[0].Rules, []*knob{s.knob}, s.knob.values[place:place+1])
		if err == nil {
			_, err = s.batchOf(e, 0).opener(0)
		}
		if err != nil {
			return nil, err
		}
		s.entrants[place], fresh = e, append(fresh, e)
	}
	return fresh, nil
}

func (s *Search) tried() []*entrant {
	byPlace := func(a, b *entrant) int { return a.place - b.place }
	return slices.SortedFunc(maps.Values(s.entrants), byPlace)
}

// batchOf is the games that take an entrant to so many.
func (s *Search) batchOf(e *entrant, games int) *Batch {
	b := *s.batch
	b.Variants, b.First, b.Games = []Variant{e.variant}, b.First+len(e.won), games-len(e.won)
	return &b
}

// Run gives the report of the best value. After each game it tells how many could be left, at most.
// If the context ends first, the answer is the best so far.
func (s *Search) Run(ctx context.Context, progress func(left int)) (*Report, error) {
	began := time.Now()
	s.progress = progress
	var running []*entrant
	for fresh := s.tried(); len(fresh) > 0; {
		var err error
		running, err = s.race(ctx, append(running, fresh...))
		if err != nil {
			return nil, err
		}
		if ended(ctx) {
			break
		}
		fresh, err = s.enter(s.unexplored(running[0]))
		if err != nil {
			return nil, err
		}
	}
	best, games := running[0], min(answerGames, s.batch.Games)
	s.left = games - len(best.won)
	if err := s.play(ctx, best, games); err != nil {
		return nil, err
	}
	best.sums.Interrupted = ended(ctx)
	r := best.sums.report()
	r.Solved, r.Speed = s.answer(running), s.speed
	r.Speed.Elapsed = time.Since(began)
	return r, nil
}

func ended(ctx context.Context) bool { return ctx.Err() != nil }

func (s *Search) play(ctx context.Context, e *entrant, games int) error {
	if len(e.won) >= games || e.sums != nil && ended(ctx) {
		return nil
	}
	r, err := s.batchOf(e, games).Run(ctx, func(outcomes []Outcome) {
		e.won = append(e.won, outcomes[0].Won())
		s.left--
		s.progress(s.left)
	})
	if err != nil {
		return err
	}
	if e.sums == nil {
		e.sums = r.Sums
	} else {
		e.sums.add(r.Sums)
	}
	s.speed = Speed{0, max(s.speed.Workers, r.Speed.Workers), s.speed.Games + r.Games, s.speed.Steps + r.Steps}
	return nil
}

// race gives the best of some entrants, and after it those that are still in doubt.
func (s *Search) race(ctx context.Context, running []*entrant) ([]*entrant, error) {
	most := s.batch.Games
	for heat := min(firstHeat, most); ; heat = min(2*heat, most) {
		s.left = 0
		for _, e := range running {
			s.left += most - len(e.won)
		}
		for _, e := range running {
			if err := s.play(ctx, e, heat); err != nil {
				return nil, err
			}
		}
		slices.SortFunc(running, func(a, b *entrant) int {
			return cmp.Or(cmp.Compare(s.miss(a), s.miss(b)), a.place-b.place)
		})
		best := running[0]
		running = slices.DeleteFunc(running, func(e *entrant) bool { return e != best && s.outrun(e, best) })
		if len(running) == 1 || heat == most || ended(ctx) {
			return running, nil
		}
	}
}

// excess is by how much an entrant's win rate is above the one wanted.
func (s *Search) excess(e *entrant) float64 {
	return float64(e.sums.Accounts[0].total(wins))/float64(len(e.won)) - s.wanted
}

func (s *Search) miss(e *entrant) float64 {
	if len(e.won) == 0 {
		return math.Inf(1)
	}
	return rounded(math.Abs(s.excess(e)))
}

// outrun tells whether an entrant is surely not much nearer than the best, on whichever side of the mark that lies.
// It goes by the games that both have played, in which like values win and lose alike.
func (s *Search) outrun(e, best *entrant) bool {
	games := min(len(e.won), len(best.won))
	if games == 0 {
		return false
	}
	side := int64(math.Copysign(1, s.excess(e)))
	for _, bestSide := range []int64{-1, 1} {
		var sum, squares int64
		for game := range games {
			var step int64
			if e.won[game] {
				step += side
			}
			if best.won[game] {
				step -= bestSide
			}
			sum, squares = sum+step, squares+step*step
		}
		mean, spread := meanDifference(sum, squares, int64(games))
		if mean.Value-float64(side-bestSide)*s.wanted-zOut*spread < -closeEnough {
			return false
		}
	}
	return true
}

// unexplored is values to try next: on either side of the best, and, unless that is close enough,
// wherever the win rate crosses the mark.
func (s *Search) unexplored(best *entrant) (places []int) {
	tried := s.tried()
	for i, high := range tried[1:] {
		low := tried[i]
		crosses := s.excess(low)*s.excess(high) < 0 && s.miss(best) > closeEnough
		if crosses || low == best || high == best {
			places = append(places, between(low.place, high.place, closeInBy)...)
		}
	}
	return places
}

func (s *Search) answer(running []*entrant) *Solved {
	values := s.knob.values
	solved := &Solved{
		Key: s.knob.key(), Value: values[running[0].place], Wanted: rounded(s.wanted), Games: s.speed.Games,
		Values: len(values), Tried: []Trial{},
	}
	for _, e := range s.tried() {
		if len(e.won) > 0 {
			a := &e.sums.Accounts[0]
			solved.Tried = append(solved.Tried, Trial{values[e.place], rate(a.total(wins), a.total(games))})
		}
		if slices.Contains(running[1:], e) {
			solved.Doubted = append(solved.Doubted, values[e.place])
		}
	}
	return solved
}
