package sim

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// A worker takes more games at a time until they last this long, which keeps
// both the cost of handing them out and the wait after an interrupt small.
const (
	chunkTime = 10 * time.Millisecond
	maxChunk  = 512
)

// chunk is some games in a row, with an Outcome for each variant of each.
type chunk struct {
	first, games int
	outcomes     []Outcome
	done         chan struct{}
}

// dealer hands out games in order, and queues them in that order for the collector.
type dealer struct {
	sync.Mutex
	next, end int
	queue     chan *chunk
	spare     sync.Pool
}

func (d *dealer) deal(ctx context.Context, games int) *chunk {
	d.Lock()
	defer d.Unlock()
	games = min(games, d.end-d.next)
	if games == 0 || ctx.Err() != nil {
		return nil
	}
	c, ok := d.spare.Get().(*chunk)
	if !ok {
		c = &chunk{done: make(chan struct{}, 1)}
	}
	c.first, c.games, c.outcomes = d.next, games, c.outcomes[:0]
	d.next += games
	d.queue <- c
	return c
}

// stop deals no more games.
func (d *dealer) stop() {
	d.Lock()
	defer d.Unlock()
	d.end = d.next
}

func (d *dealer) work(ctx context.Context, players *crew) {
	for size := 1; ; {
		c := d.deal(ctx, size)
		if c == nil {
			return
		}
		began := time.Now()
		failed := false
		for number := c.first; number < c.first+c.games && !failed; number++ {
			c.outcomes, failed = players.play(number, c.outcomes)
		}
		c.done <- struct{}{}
		if failed {
			d.stop()
		}
		if time.Since(began) < chunkTime {
			size = min(2*size, maxChunk)
		}
	}
}

// Run plays the batch, and calls each with every game's outcomes, by variant, in
// order. If the context ends first, the report covers the games up to that point.
// A written rule that fails stops the batch, and the error is from the first game in which one does.
func (b *Batch) Run(ctx context.Context, each func([]Outcome)) (*Report, error) {
	openers, err := b.openers()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	crews := make([]*crew, min(b.Workers, b.Games))
	d := &dealer{next: b.First, end: b.First + b.Games, queue: make(chan *chunk, 8*len(crews))}
	var workers sync.WaitGroup
	for w := range crews {
		workers.Go(func() {
			crews[w] = newCrew(openers)
			d.work(ctx, crews[w])
		})
	}
	go func() {
		workers.Wait()
		close(d.queue)
	}()
	byGame := make(ledger, len(b.Variants))
	for c := range d.queue {
		<-c.done
		for rest := c.outcomes; len(rest) > 0 && err == nil; rest = rest[len(b.Variants):] {
			outcomes := rest[:len(b.Variants)]
			err = b.failure(outcomes)
			if err == nil {
				byGame.add(outcomes)
				each(outcomes)
			}
		}
		d.spare.Put(c)
	}
	if err != nil {
		return nil, err
	}
	r := b.sum(crews, byGame).report()
	r.Speed = Speed{Elapsed: time.Since(began), Workers: len(crews)}
	for _, s := range r.Summaries() {
		r.Speed.Games, r.Speed.Steps = r.Speed.Games+s.Games, r.Speed.Steps+s.Steps
	}
	return r, nil
}

func (b *Batch) sum(crews []*crew, byGame ledger) *Sums {
	s := crews[0].sums()
	for _, c := range crews[1:] {
		s.add(c.sums())
	}
	for v, l := range byGame {
		a := &s.Accounts[v]
		a.Gained, a.Lost = l.gained, l.lost
		for _, o := range l.broken {
			script, _ := b.script(v, o.Number, false) // it ends in the error that is known already
			a.Breaks = append(a.Breaks, Break{o.Number, o.Broken.Error(), script})
		}
	}
	s.Interrupted = s.games() < b.Games
	return s
}

// failure is the error of a written rule that failed in one game, if any did.
func (b *Batch) failure(outcomes []Outcome) error {
	for v := range outcomes {
		switch o := &outcomes[v]; {
		case o.Broken != nil && b.Variants[v].contender != nil:
			return b.Variants[v].contender.stopped(o)
		case !o.ruleFailed():
		case v > 0 || b.Variants[v].Settings != nil:
			return fmt.Errorf("%w\nsimulated game %d stopped there, with %s", o.Broken, o.Number, b.Variants[v].Name)
		default:
			return fmt.Errorf("%w\nsimulated game %d stopped there; --script %[2]d prints the moves before it",
				o.Broken, o.Number)
		}
	}
	return nil
}

// maxBreaks is how many broken games of a variant are reported with their scripts.
const maxBreaks = 3

// ledger is what has to be counted game by game, by variant.
type ledger []struct {
	gained, lost int64 // games won where the first variant lost, and the other way round
	broken       []Outcome
}

func (l ledger) add(outcomes []Outcome) {
	for v := range outcomes {
		o := &outcomes[v]
		switch won, usually := o.Won(), outcomes[0].Won(); {
		case won && !usually:
			l[v].gained++
		case usually && !won:
			l[v].lost++
		}
		if o.Broken != nil && len(l[v].broken) < maxBreaks {
			l[v].broken = append(l[v].broken, *o)
		}
	}
}
