package packs

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/research"
	"invader/rules/lang"
)

// compileResearch compiles a faction's table, whose rows are steps.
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

func (c *factionCompiler) researchRow(file *researchFile) research.Row {
	if !file.Given() { // it is no table, which has been reported
		return research.Row{}
	}
	step := file.Value()
	source := c.rowSource(file.At, file.Source)
	step.Items = append(step.Items, text(file.At, "source", source.String()))
	test := step.Get("if")
	if test.Table {
		step = step.With(text(test.At, "if", c.condition(test)))
	}
	switch {
	case file.Raise.Given() && file.Do.Given():
		c.Add(file.Raise.At, `a row has raise or do, not both; put "raise %s" among its steps`, file.Raise.ID)
	case file.Raise.Given():
		step = step.With(c.raising("do", file.Raise))
		otherwise := step.Get("else")
		if id, ok := otherwise.Data.(string); ok {
			if building, spelled := strings.CutPrefix(id, "raise "); spelled && !c.isBuilding(names.Fold(id)) {
				id = building
			}
			step = step.With(c.raising("else", ref{ID: names.Fold(id), At: otherwise.At}))
		} else if otherwise.Data != nil {
			c.Add(otherwise.At, `%s must be text; put it in "quotes"`, otherwise.At)
			return research.Row{}
		}
		if test.Table && !otherwise.Given() || otherwise.Given() && !test.Given() && !file.Pick.Given() {
			c.Add(file.At, "if and else go together; give both, or neither")
			return research.Row{}
		}
	case !file.Do.Given() && !file.Else.Given():
		c.Add(file.At, `%s is missing; add it, or give the row steps, as in do = ["raise BUILDING"]`, file.Key("raise"))
	}
	name := "factions." + c.f.ID + ".research." + file.Path()[len(file.Path())-1]
	return research.Row{Rule: c.language.Row(name, step, c.owns), Source: source}
}

func text(at at, key, written string) tomlfile.Value {
	return tomlfile.Value{At: at, Name: key, Data: written, Derived: true}
}

// raising is the steps that a building's name stands for.
func (c *factionCompiler) raising(key string, building ref) tomlfile.Value {
	if _, ok := c.find(c.buildings, building); !ok {
		return tomlfile.Value{At: building.At, Name: key}
	}
	return text(building.At, key, "raise "+building.ID)
}

// owns keeps a row from naming another faction's building.
func (c *factionCompiler) owns(t lang.Type, i int) bool {
	return t != lang.Building || c.isBuilding(c.language.Names[t][i])
}

func (c *factionCompiler) isBuilding(id string) bool { return slices.Contains(c.buildings.ids, id) }

// condition spells a table of one test in the language.
func (c *factionCompiler) condition(table tomlfile.Value) string {
	const afterASlip = "round > 1"
	test := tomlfile.Read[conditionFile](c.Checker, table)
	var tests []string
	if test.Available.Given() {
		tests = append(tests, afterASlip)
		if c.unit(test.Available) != board.NoUnit {
			tests[0] = "available(" + test.Available.ID + ")"
		}
	}
	if test.Building.Given() {
		tests = append(tests, afterASlip)
		if b, known := c.find(c.buildings, test.Building); known {
			tests[len(tests)-1] = fmt.Sprintf("level(%s) >= %d", test.Building.ID, test.Level)
			if top := len(c.f.Buildings[b].Levels); test.Level > top {
				c.Add(table.At, "%s never reaches level %d; use 1 to %d", test.Building.ID, test.Level, top)
			}
		}
	}
	if test.Round > 0 {
		tests = append(tests, fmt.Sprint("round >= ", test.Round))
	}
	switch {
	case len(tests) != 1:
		c.Add(table.At, "a condition makes exactly one test; give available, building or round")
		return afterASlip
	case test.Level > 1 && !test.Building.Given():
		c.Add(table.At, "level goes with building; take it out, or test a building")
	}
	return tests[0]
}
