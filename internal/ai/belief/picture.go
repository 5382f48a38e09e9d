package belief

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Picture is the table as one side believes it to be. Only this package can
// fill one in, and it keeps no way back to what the side has not seen.
type Picture struct {
	table    rules.Table
	side     board.Side
	memory   Memory
	hq       *headquarters.Headquarters // nil without that overlay
	believed *Copy
}

// Table is the believed position. It is only to be read.
func (p *Picture) Table() rules.Table { return p.table }

// HQ is the headquarters on that position; nil without that overlay.
func (p *Picture) HQ() *headquarters.Headquarters { return p.hq }

// Side is whose picture it is.
func (p *Picture) Side() board.Side { return p.side }

// Beliefs is what lies behind the player's pieces, with what is too weak to be drawn.
func (p *Picture) Beliefs() []Belief { return p.memory.Beliefs() }

// Trail is the planets where the player has been believed to be.
func (p *Picture) Trail() board.Planets { return p.memory.Trail }

// Explored is the planets that it has ever watched.
func (p *Picture) Explored() board.Planets { return p.memory.Explored }

// Losses is the price of what it knows it has lost.
func (p *Picture) Losses() int { return p.memory.Losses }

// Copy is a position of its own with an engine to play on it, and nobody listening.
type Copy struct {
	Engine rules.Engine
	HQ     *headquarters.Headquarters // nil without that overlay
}

// NewCopy is an empty copy for a table and its headquarters, if it has one.
func NewCopy(t rules.Table, hq *headquarters.Headquarters) *Copy {
	c := &Copy{}
	c.Engine.Sit(t.Book, nil)
	if hq != nil {
		c.HQ = hq.Terms.Attach(&c.Engine)
	}
	return c
}

// Take makes the copy the same as a position and its headquarters.
func (c *Copy) Take(p *rules.Position, hq *headquarters.Headquarters) {
	c.Engine.Position = *p
	if hq != nil {
		c.HQ.Corps = hq.Corps
	}
}

// Clear draws the picture with no fog: its beliefs are complete.
func (p *Picture) Clear(t rules.Table, hq *headquarters.Headquarters, side board.Side) {
	p.table, p.hq, p.side = t, hq, side
	if hq != nil {
		p.memory = Memory{}
	}
}

// Draw draws an observer's picture. Look first.
func (p *Picture) Draw(o Observer) {
	if p.believed == nil {
		p.believed = NewCopy(o.HQ.Table, o.HQ)
	}
	p.believed.Take(&o.HQ.Position, o.HQ)
	p.table, p.hq, p.side, p.memory = p.believed.Engine.Table, p.believed.HQ, o.Side, *o.Memory
	t := p.table
	t.Seats[board.Player].Levels, t.Own = factions.Levels{}, rules.Own{}
	for a := range t.Garrisons(board.Player).All() {
		t.Vacate(a)
	}
	for a := range t.Bases(board.Player).All() {
		t.SetBase(a, board.Nobody)
	}
	for _, post := range p.memory.Silent() {
		stock := &t.Seats[o.Side].Stock
		for _, u := range post.Units.Units() {
			if t.Left(stock, u) > 0 && !t.Allied(o.Side).Has(post.Area) && t.Room(post.Area) > 0 {
				t.Take(stock, u)
				t.Enter(post.Area, o.Side, u)
			}
		}
	}
	for i := range p.memory.Beliefs() {
		b := &p.memory.beliefs[i]
		if b.Base && t.Base(b.Area) == board.Nobody {
			t.SetBase(b.Area, board.Player)
		}
		if b.Confidence(p.hq) >= Likely && t.Occupant(b.Area) == board.Nobody {
			t.Occupy(b.Area, board.Player, &b.Units)
		}
	}
	p.memory.silent, p.memory.held[1], p.memory.Remains = [MaxSilent]Post{}, 0, 0
}
