package corpus

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
)

// queueFiles sends each of the user's files to be read once, however many
// inputs hold it. The narrowest of them names its publisher.
func (s *Stage) queueFiles(job *engine.Job) {
	inputs := slices.DeleteFunc(slices.Clone(s.Brief.Inputs), func(in guide.Input) bool { return fetch.IsURL(in.Location) })
	slices.SortStableFunc(inputs, func(a, b guide.Input) int { return len(a.Location) - len(b.Location) })
	files := map[string]target{}
	origins := map[string]string{} // the file or folder that a file's publisher stands for
	for _, input := range inputs {
		for _, file := range filesOf(job, input.Location) {
			files[file.Path] = target{
				Location: file.Path, Local: true, Given: true, Primary: input.Primary || files[file.Path].Primary, Publisher: file.Publisher,
			}
			origins[file.Path] = topEntry(input.Location, file.Path)
		}
	}
	namesakes := map[string][]string{}
	for path, file := range files {
		if !slices.Contains(namesakes[file.Publisher], origins[path]) {
			namesakes[file.Publisher] = append(namesakes[file.Publisher], origins[path])
		}
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		file := files[path]
		if others := namesakes[file.Publisher]; len(others) > 1 {
			file.Publisher = distinctTail(origins[path], others)
		}
		s.sendFetch(job, file)
	}
}

// filesOf lists an input's files. Where a part of it cannot be read, it lists
// what the last version had from there, which then keeps its snapshot.
func filesOf(job *engine.Job, location string) []extract.File {
	files, skipped, err := extract.Walk(location)
	if err == nil && len(files)+len(skipped) == 0 {
		// An unplugged drive leaves an empty folder behind.
		err = fault.New(extract.Empty, "%s holds no file to read", location)
	}
	if err != nil {
		skipped = []extract.Skipped{{Path: location, Err: err}}
	}
	if len(skipped) == 0 {
		return files
	}
	earlier := record.Sources.All(job.Previous)
	for _, skip := range skipped {
		reportSkipped(job, "fetch", skip.Path, skip.Err)
		for _, source := range earlier {
			if rel, err := filepath.Rel(skip.Path, source.Location); source.Local && err == nil && filepath.IsLocal(rel) {
				files = append(files, extract.File{Path: source.Location, Publisher: source.Publisher})
			}
		}
	}
	return files
}

// topEntry returns the entry of folder that holds path, or path if they are the same.
func topEntry(folder, path string) string {
	rel, _ := filepath.Rel(folder, path)
	top, _, _ := strings.Cut(filepath.ToSlash(rel), "/")
	return filepath.Join(folder, top)
}

// distinctTail returns the shortest end of path that no other of paths has.
func distinctTail(path string, paths []string) string {
	parts := strings.Split(filepath.ToSlash(path), "/")
	for i := len(parts) - 2; i > 0; i-- {
		tail := strings.Join(parts[i:], "/")
		if !slices.ContainsFunc(paths, func(other string) bool {
			return other != path && strings.HasSuffix(filepath.ToSlash(other), "/"+tail)
		}) {
			return tail
		}
	}
	return path
}

// queueSites opens each address that the user gave, and sends it to be read
// with the pages below it. Where it leads has to be known before any other task
// starts: no two of them may read the same page.
func (s *Stage) queueSites(ctx context.Context, job *engine.Job) error {
	var targets []target
	for _, input := range s.Brief.Inputs {
		if !fetch.IsURL(input.Location) {
			continue
		}
		same := slices.IndexFunc(targets, func(t target) bool { return s.pageKey(t.Location) == s.pageKey(input.Location) })
		if same >= 0 {
			targets[same].Primary = targets[same].Primary || input.Primary
			continue
		}
		targets = append(targets, target{Location: locationOf(input.Location), Typed: input.Location, Given: true, Primary: input.Primary, Site: true})
	}
	landings := make([]download, len(targets))
	var opening errgroup.Group
	opening.SetLimit(6)
	for i, t := range targets {
		opening.Go(func() error {
			return fault.Catch(func() error {
				landings[i] = s.download(ctx, job, t)
				return nil
			})
		})
	}
	if err := opening.Wait(); err != nil {
		return err
	}

	var sites siteScopes
	for i, t := range targets {
		downloaded.Put(job, t.Location, landings[i])
		sites = append(sites, siteScope{Site: t.Location, Key: s.pageKey(t.Location)})
		// A redirect to the front page is how many sites say that a page is gone.
		if moved := landings[i].URL; moved != "" && (pathOf(moved) != "/" || pathOf(t.Location) == "/") {
			sites = append(sites, siteScope{Site: t.Location, Key: s.pageKey(moved), Moved: true})
		}
		s.sendFetch(job, t)
	}
	// Out of reach, a site is still where it had moved to.
	for _, scope := range givenSites.Get(job.Previous) {
		if i := slices.IndexFunc(targets, func(t target) bool { return t.Location == scope.Site }); i >= 0 && landings[i].Failure != nil {
			sites = append(sites, scope)
		}
	}
	givenSites.Put(job, sites)
	return nil
}
