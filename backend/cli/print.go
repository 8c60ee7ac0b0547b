package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"leitfaden/backend/library/view"
)

// output keeps a write's error, so that Run reports it for all that print.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(data []byte) (n int, err error) {
	n, err = o.Writer.Write(data)
	o.err = cmp.Or(o.err, err)
	return n, err
}

// print writes a result to standard output.
func (p Program) print(format string, args ...any) {
	_, _ = fmt.Fprintln(p.Stdout, printable(fmt.Sprintf(format, args...)))
}

// note writes to standard error.
func (p Program) note(format string, args ...any) {
	_, _ = fmt.Fprintln(p.Stderr, printable(fmt.Sprintf(format, args...)))
}

func (p Program) printJSON(value any) error {
	encoder := json.NewEncoder(p.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// printTable aligns rows under a header whose cells are separated by tabs.
func (p Program) printTable(header string, rows [][]string) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(columns, header)
	for _, row := range rows {
		_, _ = fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	p.print("%s", strings.TrimSuffix(table.String(), "\n"))
}

// printable keeps text from sources from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, s)
}

type lines []string

func (l *lines) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }
func (l *lines) String() string                 { return strings.Join(*l, "\n") }

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return grouped(n) + " " + noun + "s"
}

func spending(s view.Spending) string {
	return fmt.Sprintf("%s, %s tokens in, %s out, $%.2f", counted(s.Calls, "call"), grouped(s.InputTokens), grouped(s.OutputTokens), s.Cost)
}

func day(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

func nextRefresh(s view.Schedule) string {
	next, _ := time.Parse(time.RFC3339, s.Next) // as the library wrote it
	return day(next)
}
