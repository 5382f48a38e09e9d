package packs

import (
	"invader/internal/board"
	"invader/research"
)

func (c *factionCompiler) compileResearch() {
	name := c.compiler.file.Game.ResearchDice
	if c.file.Dice.Given() {
		name = c.file.Dice
	}
	var table research.Table
	if d, ok := c.dice(name); ok && (c.f.Invades || len(c.file.Research) > 0) {
		rows := diceTable(c.compiler, c.f.ID+"'s research table", c.file.At, name, c.file.Research, c.researchRow)
		table = research.Table{Dice: d, Rows: rows}
	}
	c.Research = append(c.Research, table)
}

func (c *factionCompiler) building(name ref) board.Building {
	b, _ := c.find(c.buildings, name)
	return board.Building(b)
}

func (c *factionCompiler) researchRow(file *researchFile) research.Row {
	row := research.Row{Then: c.building(file.Raise), Else: c.building(file.Else)}
	row.Source = c.rowSource(file.At, file.Source)
	test := &file.If
	tests := 0
	if test.Available.Given() {
		tests++
		row.If = research.Condition{Test: research.Unlocked, Slot: c.Units[c.unit(test.Available)].Slot}
	}
	if test.Building.Given() {
		tests++
		row.If = research.Condition{Test: research.Level, Building: c.building(test.Building), N: test.Level}
		if b, known := c.buildings.places[test.Building.ID]; known && test.Level > len(c.f.Buildings[b].Levels) {
			c.Add(test.At, "%s never reaches level %d; use 1 to %d",
				test.Building.ID, test.Level, len(c.f.Buildings[b].Levels))
		}
	}
	if test.Round > 0 {
		tests++
		row.If = research.Condition{Test: research.Round, N: test.Round}
	}
	switch {
	case test.Given() && tests != 1:
		c.Add(test.At, "a condition makes exactly one test; give available, building or round")
	case test.Level > 1 && !test.Building.Given():
		c.Add(test.At, "level goes with building; take it out, or test a building")
	case file.Has("if") != file.Has("else"):
		c.Add(file.At, "if and else go together; give both, or neither")
	}
	return row
}
