package game

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/ai/plan"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/rules"
)

// Skill is how the simulated player plays.
type Skill string

// The skills. A commander in the player's seat weighs Steady's proposals.
const (
	Steady Skill = "steady"
	Random Skill = "random"
)

// Skills spells them.
var Skills = []string{string(Steady), string(Random)}

// MaxAutoplay is the most cards in one `autoplay`, which keeps its exact form within MaxLine.
const MaxAutoplay = 400

// Autoplay lets the simulated player go on for some cards, or with none to the end.
type Autoplay struct {
	Cards int
	Skill Skill // Steady if empty
	Drawn []int // the first cards, if stated
}

var autoplayMoves = []syntax[Move]{
	spec("autoplay", "[N] [skill=steady|random] [cards=ID,…]", "The simulated player goes on for N cards, or to the end.", parseAutoplay),
}

func parseAutoplay(r *reader) Move {
	m := &Autoplay{}
	if r.more() {
		m.Cards = r.number("the number of cards", 1, MaxAutoplay)
	}
	if name, ok := r.value("skill"); ok {
		m.Skill = Skill(Skills[r.find("skill", name, Skills)])
	}
	known := r.cardIDs()
	for _, id := range r.values("cards") {
		m.Drawn = append(m.Drawn, r.find("card", id, known))
	}
	return m
}

// Text implements Move.
func (m *Autoplay) Text(g *Game) string {
	text := "autoplay"
	if m.Cards > 0 {
		text += fmt.Sprint(" ", m.Cards)
	}
	cards := ids(m.Drawn, func(card *int) string { return g.Rules.Deck.Cards[*card].ID })
	return text + option("skill", string(m.Skill)) + option("cards", strings.Join(cards, ","))
}

func (m *Autoplay) apply(g *Game) error {
	if g.Over() {
		return g.Table().Ready()
	}
	p, before := &g.pilot, g.State
	p.g, p.err, p.skill, p.drawn = g, nil, m.Skill, p.drawn[:0]
	g.decider.stated.OwnDice = false // nobody is at the table to roll
	if p.fly(m); p.err != nil {
		g.State = before
	} else if g.Recording {
		g.exact = &Autoplay{m.Cards, m.Skill, slices.Clone(p.drawn)}
	}
	return p.err
}

// Autopilot is the simulated player's part of the State. Its buildings are in its Seat.
type Autopilot = player.Purse

// autopilotScratch is the simulated player's working memory, which is not part
// of the State. It holds each move that it makes, so that none is allocated.
type autopilotScratch struct {
	g       *Game
	player  player.Player
	skill   Skill
	weights plan.Weights
	err     error // the first move that failed; none is made after it
	drawn   []int
	orders  int
	trace   func(Command) error

	set    Set
	area   AreaFact
	base   BaseFact
	count  CountFact
	shield ShieldFact
	attack Attack
	strike Intercept
	draw   Draw
	finish Finish
	forces [board.MaxAreas]board.Force
}

// Trace has a function told of each move that the simulated player makes, just
// after it, with nothing left to the seed if the game is Recording. An error stops the play.
func (g *Game) Trace(trace func(Command) error) { g.pilot.trace = trace }

// PlayerOrders counts the orders that the simulated player has carried out on this Game value.
func (g *Game) PlayerOrders() int { return g.pilot.orders }

// do makes a move as a part of the command that is being applied.
func (p *autopilotScratch) do(m Move) {
	g := p.g
	if p.err != nil {
		return
	}
	asked := len(g.Asked)
	g.exact = nil
	if p.err = m.apply(g); p.trace == nil || p.err != nil {
		return
	}
	all := g.Asked
	g.Asked = all[asked:]
	c := g.Exact(Command{Move: m})
	g.Asked = all
	p.err = p.trace(c)
}

func (p *autopilotScratch) state(f Settable) {
	p.set.Fact = f
	p.do(&p.set)
}

func (p *autopilotScratch) fly(m *Autoplay) {
	g := p.g
	if m.Cards == 0 {
		p.fixEnd()
		p.checkLength()
	}
	p.muster()
	p.settle()
	for p.err == nil && !g.Over() && (m.Cards == 0 || len(p.drawn) < m.Cards) {
		if p.order(); g.Over() {
			break
		}
		p.drawCard(m.Drawn)
		p.settle()
	}
	if p.err == nil && len(m.Drawn) > len(p.drawn) {
		p.err = &rules.Refusal{What: fmt.Sprintf("cards= names %d cards, and %d were drawn", len(m.Drawn), len(p.drawn)), Fix: "name fewer"}
	}
}

// fixEnd gives a game with no last round the pack's usual one, since nobody draws event cards.
func (p *autopilotScratch) fixEnd() {
	g, t := p.g, p.g.Table()
	if g.LastRound == 0 && !t.Final() {
		p.count = CountFact{LastRound, max(g.Round, t.UsualRounds)}
		p.state(&p.count)
	}
}

// checkLength refuses a game to the end that one command could not hold.
func (p *autopilotScratch) checkLength() {
	g, t := p.g, p.g.Table()
	if cards := (g.LastRound-g.Round+1)*t.OrdersPerRound - g.Dealt; cards > MaxAutoplay && !t.Final() && g.Recording {
		p.err = t.Words.Refuse("the end is %d cards away, and one `autoplay` plays at most %d; write `autoplay %[2]d`", cards, MaxAutoplay)
	}
}

// settle fights any battles, and regroups after a round's last card.
func (p *autopilotScratch) settle() {
	g := p.g
	p.fight()
	g.Army.Sure = g.Areas // the simulated player makes no move unseen
	if !g.Over() && g.Dealt >= g.Rules.OrdersPerRound {
		// Not sooner, so that whoever hands over for a few cards keeps an open end.
		if g.Round >= g.Rules.UsualRounds {
			p.fixEnd()
		}
		p.do(Regroup{})
	}
}

func (p *autopilotScratch) fight() {
	for p.finish.Auto = true; p.err == nil && p.g.Battle.Open; {
		p.do(&p.finish)
	}
}

func (p *autopilotScratch) drawCard(stated []int) {
	p.draw = Draw{}
	if n := len(p.drawn); n < len(stated) {
		p.draw = Draw{stated[n], true}
	}
	p.do(&p.draw)
	if exact, ok := p.g.exact.(*Draw); ok {
		p.draw = *exact
	}
	p.drawn = append(p.drawn, p.draw.Card)
}

// order has the simulated player give one order.
func (p *autopilotScratch) order() {
	g, t := p.g, p.g.Table()
	g.Autopilot.Collect(t)
	var o *player.Order
	if p.skill == Random {
		o = p.player.Random(t, &g.Autopilot.Funds, &g.Luck.Player)
	} else {
		p.weights = g.PlayerWeights()
		o = p.player.Steady(t, &g.Autopilot.Funds, &p.weights)
	}
	switch {
	case o.Passes():
		return
	case o.Builds():
		p.build(o)
	case o.Strike.Side != board.Nobody:
		p.strike = Intercept(o.Strike)
		p.do(&p.strike)
		p.fight()
	default:
		p.move(o)
	}
	p.orders++
}
