/// Everyone's points, as a game went on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub names: Vec<String>,
    pub rows: Vec<ChartRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartRow {
    pub label: String,
    /// They had just been dealt.
    pub opens_act: bool,
    /// In the order of `names`; `None` for someone who was not at the table.
    pub points: Vec<Option<u32>>,
}

impl Chart {
    /// The text form: a row of headings, then a row for each bar.
    pub fn table(&self) -> Vec<Vec<String>> {
        let headings =
            [words::chart_after().to_owned()].into_iter().chain(self.names.clone()).collect();
        let cell = |points: &Option<u32>| {
            points.map_or(words::chart_away().into(), |points| points.to_string())
        };
        let row = |row: &ChartRow| {
            [row.label.clone()].into_iter().chain(row.points.iter().map(cell)).collect()
        };
        [headings].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}
