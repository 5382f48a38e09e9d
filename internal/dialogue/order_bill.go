package dialogue

import (
	"fmt"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

// paid is the table once the draft has been given. It holds until the next try.
func (o *order) paid() rules.Table {
	o.trial.Restore(new(o.d.Game.State()))
	_ = o.trial.Do(&o.WholeOrder) // a refused order pays nothing
	return o.trial.Table()
}

// bill says what the draft costs, out of what there is. With forcible, forced mining would buy more.
func (o *order) bill(forcible bool) []Span {
	d, risk := o.d, o.workersAtRisk()
	t := o.drafted()
	due, means, pool := t.Due(&t.Order.Bill), t.Order.Bill.Means, int(t.Own.Workers.Pool)
	forced := false
	for r := range due {
		forced = forced || due[r] > means[r]
	}
	var spans []Span
	switch workers := names.Count(pool, "worker", "workers"); {
	case t.Worked() && pool == 0 && due.Sum() == 0:
		spans = []Span{faint("You have no free worker to pay with.")}
	case means.Sum() == 0 && due.Sum() == 0 && forcible:
		spans = []Span{faint(d.say("You have nothing to spend, unless you force {a area}."))}
	case means.Sum() == 0 && due.Sum() == 0:
		spans = []Span{faint("You have nothing to spend.")}
	case !t.Worked() && due.Sum() == 0:
		spans = []Span{faint("You have " + d.price(means) + ".")}
	case due.Sum() == 0:
		spans = []Span{faint("You have " + d.price(means) + ", and " + workers + ".")}
	default:
		var rest string
		if !forced {
			rest = " of " + d.price(means)
		}
		if t.Worked() {
			rest += fmt.Sprintf(", with %d of %s", due.Sum(), workers)
		}
		spans = []Span{faint("Pay "), strong(d.price(due)), faint(rest + ".")}
	}
	if t.Order.Yards != 0 {
		units := d.say("{Units} %d of %d.", t.Order.Recruited, t.Order.Limit)
		if !d.style.Lines {
			units = strings.ReplaceAll(units, " ", "\u00a0")
		}
		spans = append(spans, faint(" "+units))
	}
	if saved := t.Order.Bill.Total.Sum() - due.Sum(); saved > 0 {
		spans = append(spans, faint(fmt.Sprintf(" Gold saves %d.", saved)))
	}
	if o.Kind == rules.ResearchOrder && t.Own.Events.Kept {
		spans = append(spans, faint(" It draws an event card."))
	}
	if forced {
		spans = append(spans, Span{Text: " This forces mining.", Tone: Bad})
	}
	return append(spans, risk...)
}

// workersAtRisk warns of those that the draft puts on the card of an area with an enemy in it (P10).
func (o *order) workersAtRisk() []Span {
	v := o.d.Voice
	threatened := v.Cards & (v.Invaded() | v.AllBases()&^v.Bases(board.Player))
	if !v.Worked() || threatened == 0 {
		return nil
	}
	after, n := o.paid().Own.Workers, 0
	for a := range threatened.All() {
		more := max(0, int(after.On[a])-int(v.Own.Workers.On[a]))
		threatened.Put(a, more > 0)
		n += more
	}
	if n == 0 {
		return nil
	}
	lost, areas := names.Count(n, "worker", "workers"), names.And(names.Each(threatened.All(), v.ShortArea))
	return []Span{{Text: " " + lost + " will die unless you win " + areas + " back.", Tone: Bad}}
}
