package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addingFlags may be repeated, as each use adds to a list.
var addingFlags = []string{
	"with", "commander", "planets", "option", "only", "against", "against-commander", "sweep", "by", "require",
	"plan",
}

// singleValue is the value of a flag that is given once. It reads whole numbers as decimal.
type singleValue struct {
	pflag.Value
	uses int
}

func (v *singleValue) Set(text string) error {
	v.uses++
	switch v.Type() {
	case "string":
		if text == "" {
			return errors.New("give a value, or leave the flag out")
		}
	case "int", "uint64":
		n, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, 64)
		if err == nil {
			err = v.Value.Set(strconv.FormatUint(n, 10))
		}
		if errors.Is(err, strconv.ErrRange) {
			return errors.New("use a smaller number")
		}
		if err != nil {
			return errors.New("use a whole number in the digits 0 to 9")
		}
		return nil
	}
	return v.Value.Set(text)
}

// tightenFlags makes a singleValue of each flag of a command and those below it, bar the addingFlags.
func tightenFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if slices.Contains(addingFlags, flag.Name) {
			return
		}
		flag.Value = &singleValue{Value: flag.Value}
		if flag.DefValue == "[]" || flag.DefValue == "0s" { // help knows these for empty only by the value's own type
			flag.DefValue = ""
		}
	})
	for _, sub := range cmd.Commands() {
		tightenFlags(sub)
	}
}

// refuseRepeats comes after parsing, since shell completion parses a line twice.
func refuseRepeats(cmd *cobra.Command, _ []string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(*singleValue); ok && v.uses > 1 {
			err = fmt.Errorf("--%s is given twice; give it once", flag.Name)
		}
	})
	return err
}
