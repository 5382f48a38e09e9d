package belief

import (
	"invader/factions"
	"invader/internal/board"
	"invader/rules"
)

// Picture is the table as one side believes it to be. Only this package can
// fill one in, and it keeps no way back to what the side has not seen.
type Picture struct {
	table    rules.Table
	side     board.Side
	memory   Memory
	position rules.Position
}

// Table is the believed position. It is only to be read.
func (p *Picture) Table() rules.Table { return p.table }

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

// Clear draws the picture with no fog: its beliefs are complete.
func (p *Picture) Clear(t rules.Table, side board.Side) {
	p.table, p.side = t, side
	if t.HQ != nil {
		p.memory = Memory{}
	}
}

// Draw draws an observer's picture. Look first.
func (p *Picture) Draw(o Observer) {
	p.side, p.memory, p.position = o.Side, *o.Memory, *o.Position
	p.table = rules.Table{Book: o.Book, Position: &p.position}
	t := p.table
	t.Seats[board.Player].Levels = factions.Levels{}
	for a := range t.Garrisons(board.Player).All() {
		t.Vacate(a)
	}
	for a := range t.Bases(board.Player).All() {
		t.SetBase(a, board.Nobody)
	}
	for _, post := range p.memory.Silent() {
		for _, u := range post.Units.Units() {
			if stock := &t.Seats[o.Side].Stock; t.Left(stock, u) > 0 && !t.Allied(o.Side).Has(post.Area) && t.Room(post.Area) > 0 {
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
		if b.Confidence(t) >= Likely && t.Occupant(b.Area) == board.Nobody {
			t.Occupy(b.Area, board.Player, &b.Units)
		}
	}
	p.memory.silent, p.memory.held[1], p.memory.Remains = [MaxSilent]Post{}, 0, 0
}
