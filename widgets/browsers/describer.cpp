#include "widgets/browsers/describer.h"

#include "widgets/browsers/description_line.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>

namespace kamuro {

Describer::Describer()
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
    connect(line, &QLineEdit::textChanged, this, [this, reading](const QString& text) {
        reading->setVisible(!text.trimmed().isEmpty());
        const Result<Reading> read = describe(text);
        reading->setText(read ? readingMarkup(*read) : read.error().message.toHtmlEscaped());
        if (read && read->understood)
            emit described(read->preset);
    });
    connect(line, &QLineEdit::returnPressed, this, [this, line] {
        if (const Result<Reading> read = describe(line->text()); read && read->understood) {
            emit confirmed(read->preset);
            line->clear();
            line->clearFocus();
        }
    });
}

} // namespace kamuro
