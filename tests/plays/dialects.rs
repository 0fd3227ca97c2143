use engine::script::Dialect;

pub const DIALECTS: [Dialect; 2] =
    [Dialect::of::<line::Show>(), Dialect::of::<three_acts::Story>()];
