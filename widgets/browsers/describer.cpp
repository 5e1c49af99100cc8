#include "widgets/browsers/describer.h"

#include "widgets/browsers/description_line.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>

namespace kamuro {

Describer::Describer(PresetEditor& presetEditor)
{
    auto* line = new DescriptionLine;
    QLabel* reading = makeLabel({}, "quiet");
    reading->setObjectName("reading");
    reading->setTextFormat(Qt::RichText);
    reading->setWordWrap(true);
    reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    reading->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(3);
    column->addWidget(reading);
    column->addWidget(line);
    connect(line, &QLineEdit::textChanged, this, [this, reading, &presetEditor](const QString& text) {
        reading->setVisible(!text.trimmed().isEmpty());
        const Result<Reading> read = describe(text);
        reading->setText(read ? readingMarkup(*read) : read.error().message.toHtmlEscaped());
        if (read && read->understood) {
            presetEditor.choosePreset(read->preset);
            emit described();
        }
    });
    connect(line, &QLineEdit::returnPressed, this, [line, &presetEditor] {
        if (const Result<Reading> read = describe(line->text()); read && read->understood) {
            if (!presetEditor.presetIsInShow() || !isCopyOf(*presetEditor.preset(), *read->preset))
                presetEditor.addPreset(tr("Describe a preset"), *read->preset);
            line->clear();
            line->clearFocus();
        }
    });
}

} // namespace kamuro
