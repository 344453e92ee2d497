"""What the commands and environments of LaTeX do to the text."""

from kotobako.text.paragraphs import Kind

# A letter for each argument in braces: text, code, heading, note, or "-" for one that is left out.
_COMMANDS_BY_ARGUMENTS = {
    "": """tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sf bf it sl
        sc em mc gt rmfamily sffamily mcfamily gtfamily bfseries mdseries itshape upshape
        normalfont selectfont centering raggedright raggedleft noindent indent relax protect
        leavevmode hfil hfill vfil vfill hss smallskip medskip bigskip hline toprule midrule
        bottomrule maketitle tableofcontents listoffigures listoftables printindex appendix
        frontmatter mainmatter backmatter newpage clearpage cleardoublepage pagebreak nobreak
        linebreak allowbreak footnotemark inhibitglue makeatletter makeatother xspace""",
    "-": """label index glossary hspace vspace input include includeonly includegraphics
        lstinputlisting lstset usepackage RequirePackage documentclass pagestyle thispagestyle
        pagenumbering bibliography bibliographystyle bibitem nocite color cline cmidrule phantom
        hypersetup graphicspath newcounter newlength stepcounter date rowcolor cellcolor""",
    "--": """newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator
        newtheorem setlength addtolength setcounter addtocounter rule fontsize markboth""",
    "---": """newenvironment renewenvironment NewDocumentCommand addcontentsline definecolor""",
    "c": """texttt url nolinkurl path code cs file lstinline ensuremath ref eqref pageref autoref
        cref Cref nameref figref tabref cite citep citet parencite textcite""",
    "-c": "mintinline",
    "-t": "href textcolor colorbox raisebox scalebox rotatebox parbox hyperlink hypertarget",
    "--t": "multicolumn multirow resizebox",
    "t-": "ruby jruby aruby mruby gruby truby texorpdfstring",
    "h": """title subtitle part chapter section subsection subsubsection paragraph subparagraph
        frametitle""",
    "n": "footnote footnotetext thanks marginpar caption author",
}
ARGUMENTS = {
    command: arguments
    for arguments, commands in _COMMANDS_BY_ARGUMENTS.items()
    for command in commands.split()
}
BREAKS = ("par", "item", "bibitem", "newline", "and", "tabularnewline")
TYPEWRITER = ("tt", "ttfamily")

NO_PROSE_ENVIRONMENTS = r"""
    [Vv]erbatim\w* | lstlisting | minted | alltt | comment | filecontents | algorithmic
    | (?:tikz)?picture | equation | eqnarray | (?:fl)?align(?:at)? | gather | multline
    | (?:display)?math
"""
ENVIRONMENT_KINDS = {
    **dict.fromkeys(("quote", "quotation", "verse"), Kind.QUOTATION),
    **dict.fromkeys(("tabular", "tabularx", "longtable", "tblr"), Kind.CELL),
}
ENVIRONMENT_ARGUMENTS = {
    **dict.fromkeys(("tabular", "longtable", "tblr", "minipage", "multicols", "column"), "-"),
    "thebibliography": "-",
    **dict.fromkeys(("tabularx", "wrapfigure", "list"), "--"),
    **dict.fromkeys(("frame", "block", "alertblock", "exampleblock", "itembox"), "h"),
}
