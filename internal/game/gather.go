package game

import "invader/rules"

// gatherer puts an agent's small moves together into the whole plans and orders that scripts spell.
type gatherer struct {
	order *rules.WholeOrder
	asked int // how many questions came before it
}

// add takes a move that has just been made, with the number of questions before it. It gives a whole move with its
// number, or nil while one is unfinished.
func (w *gatherer) add(g *Game, move rules.Move, asked int) (rules.Move, int) {
	switch m := move.(type) {
	case *rules.PlanOrder:
		if plan := g.Own.Plan; plan.Fixed {
			return &rules.WholePlan{Tokens: plan.Tokens[:plan.Count]}, asked
		}
	case *rules.Begin:
		w.order, w.asked = &rules.WholeOrder{Token: m.Token}, asked
	case rules.Part:
		w.order.Parts = append(w.order.Parts, m)
	case rules.EndOrder, *rules.Attack:
		return w.order, w.asked
	default:
		return move, asked
	}
	return nil, 0
}
